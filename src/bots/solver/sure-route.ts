import { distancesToFood } from "./distances.ts";
import type { Lane } from "./lanes.ts";
import type { Puzzle } from "./puzzle.ts";
import { Trail } from "./trail.ts";

/**
 * A route that does not count on the tail moving, so the body lies on a cycle after every step. A
 * body on a cycle always has such a step, and as no square comes twice, the route meets the food.
 */
export function sureRoute(puzzle: Puzzle): Lane[] {
  if (puzzle.trail.isTangled) return [];
  const trail = new Trail(puzzle.lanes, puzzle.trail.head, 0);
  trail.copyFrom(puzzle.trail);
  const distanceOf = distancesToFood(puzzle, (lane) => trail.canKeepTo(lane));
  const route: Lane[] = [];
  while (distanceOf(trail.head.id) > 0) {
    const [lane] = trail.head.exits
      .filter((exit) => trail.canKeepTo(exit))
      .sort((a, b) => distanceOf(a.to.id) - distanceOf(b.to.id));
    if (!lane) break;
    trail.follow(lane);
    route.push(lane);
  }
  return route;
}
