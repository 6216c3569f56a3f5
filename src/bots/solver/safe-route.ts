import { distancesToFood } from "./distances.ts";
import type { Lane } from "./lanes.ts";
import type { RouteProblem } from "./route-problem.ts";

/**
 * A route that does not count on the tail moving, so the body lies on a cycle after every step. A
 * body on a cycle always has such a step, and as no square comes twice, the route meets the food.
 * It is longer than the beam search's, but can't fail. The body must not be tangled to begin with.
 */
export function safeRoute(problem: RouteProblem): Lane[] {
  const trail = problem.trail.clone();
  const distanceOf = distancesToFood(problem, (lane) => trail.canKeepTo(lane));
  const route: Lane[] = [];
  while (distanceOf(trail.head) > 0) {
    const [lane] = trail.head.exits
      .filter((exit) => trail.canKeepTo(exit))
      .sort((a, b) => distanceOf(a.to) - distanceOf(b.to));
    if (!lane) break;
    trail.follow(lane);
    route.push(lane);
  }
  return route;
}
