import { distancesToFood } from "./distances.ts";
import type { Lane } from "./lanes.ts";
import { outlook } from "./outlook.ts";
import type { Puzzle } from "./puzzle.ts";
import { Trail } from "./trail.ts";

/** The last step of a route, linked to those before it. */
interface Step {
  readonly lane: Lane;
  readonly previous: Step | null;
  /** The soonest that a route which begins like this could end in a safe meal. */
  readonly soonest: number;
  /** How many sides of its squares lie against the body or the rim. */
  readonly snugness: number;
  readonly rank: number;
  /** The trail before this step. It is reused two steps later. */
  readonly before: Trail;
}

interface Runner {
  readonly trail: Trail;
  readonly step: Step | null;
}

export function quickRoute(puzzle: Puzzle): Lane[] | null {
  const { lanes, length, lap } = puzzle;
  const distanceOf = distancesToFood(puzzle, () => true);
  const spare: Trail[] = [];
  const trailAfter = ({ before, lane }: Step): Trail => {
    const trail = spare.pop() ?? new Trail(lanes, lane.to, 0);
    trail.copyFrom(before);
    trail.follow(lane);
    return trail;
  };
  let deadline = lanes.squares.length + 4;
  let best: Step | null = null;
  let bestCost = Infinity;
  let runners: Runner[] = [{ trail: puzzle.trail, step: null }];
  const crowd = new Int32Array(lanes.squares.length);
  for (let time = 1; runners.length > 0; time++) {
    const steps: Step[] = [];
    for (const { trail, step: previous } of runners) {
      for (const lane of trail.head.exits) {
        const { to } = lane;
        if (time - trail.lastAt(to.id) < lap) continue;
        const untangled = Math.max(trail.tangledAt, trail.tangleOf(lane)) + length + 1;
        const soonest = Math.max(time + distanceOf(to.id), untangled);
        if (soonest > deadline) continue;
        let snugness = (previous?.snugness ?? 0) + (4 - to.neighbours.length);
        for (const { id } of to.neighbours) {
          const at = trail.lastAt(id);
          if (at < time - 1 && at >= soonest - length) snugness += 1;
        }
        const step = {
          lane,
          previous,
          soonest,
          snugness,
          rank: soonest - snugness / 2,
          before: trail,
        };
        if (distanceOf(to.id) > 0) steps.push(step);
        else if (soonest === time) {
          deadline = Math.min(deadline, time + 4);
          const after = trailAfter(step);
          const cost = time + outlook(puzzle, after);
          spare.push(after);
          if (cost < bestCost) [best, bestCost] = [step, cost];
        }
      }
    }
    steps.sort((a, b) => a.rank - b.rank);
    const next: Runner[] = [];
    crowd.fill(0);
    for (const step of steps) {
      const there = crowd[step.lane.to.id] ?? 0;
      if (there >= 3 || next.length >= 300) continue;
      crowd[step.lane.to.id] = there + 1;
      next.push({ trail: trailAfter(step), step });
    }
    if (time > 1) for (const { trail } of runners) spare.push(trail);
    runners = next;
  }
  const route: Lane[] = [];
  for (let step = best; step; step = step.previous) route.push(step.lane);
  return best && route.reverse();
}
