import type { Square } from "./lanes.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Trail } from "./trail.ts";

/** After a meal, about how many steps the next will take: the mean over all the free squares. */
export function outlook({ lanes, length, lap }: Puzzle, trail: Trail): number {
  const tailTime = trail.time - length;
  const reached = new Uint8Array(lanes.squares.length);
  const arrivals: (Square[] | undefined)[] = [[trail.head]];
  let total = 0;
  let free = 0;
  for (let steps = 0; steps < arrivals.length; steps++) {
    for (const square of arrivals[steps] ?? []) {
      if (reached[square.id]) continue;
      reached[square.id] = 1;
      if (trail.lastAt(square.id) < tailTime) {
        total += steps;
        free++;
      }
      for (const lane of square.exits) {
        if (reached[lane.to.id]) continue;
        const vacated = trail.lastAt(lane.to.id) + lap + 1 - trail.time;
        const untangled = trail.tangleOf(lane) + 2 - tailTime;
        (arrivals[Math.max(steps + 1, vacated, untangled)] ??= []).push(lane.to);
      }
    }
  }
  return free === 0 ? 0 : total / free;
}
