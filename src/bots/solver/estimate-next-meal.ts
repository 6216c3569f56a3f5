import type { Square } from "./lanes.ts";
import type { RouteProblem } from "./route-problem.ts";
import type { Trail } from "./trail.ts";

/**
 * After a trail that ends in a meal, about how many steps the next meal will take: the mean over
 * all the free squares. It is a guess, as it lets the head wait anywhere for the tail to move on.
 */
export function estimateNextMeal(
  { lanes, length, revisitSteps }: RouteProblem,
  trail: Trail,
): number {
  const tailTime = trail.time - length;
  const reached = new Uint8Array(lanes.squares.length);
  /** By the number of steps. It grows as it is read. */
  const arrivals: (Square[] | undefined)[] = [[trail.head]];
  let total = 0;
  let free = 0;
  for (const [steps, squares = []] of arrivals.entries()) {
    for (const { id, exits } of squares) {
      if (reached[id]) continue;
      reached[id] = 1;
      if (trail.lastAt(id) < tailTime) {
        total += steps;
        free++;
      }
      for (const lane of exits) {
        if (reached[lane.to.id]) continue;
        const vacated = trail.lastAt(lane.to.id) + revisitSteps + 1 - trail.time;
        const untangled = trail.tangleOf(lane) + 2 - tailTime;
        (arrivals[Math.max(steps + 1, vacated, untangled)] ??= []).push(lane.to);
      }
    }
  }
  return free === 0 ? 0 : total / free;
}
