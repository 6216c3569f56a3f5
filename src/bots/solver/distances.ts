import type { Lane, Square } from "./lanes.ts";
import type { RouteProblem } from "./route-problem.ts";

/** For each square, the steps to the nearest food by the lanes that are allowed. */
export function distancesToFood(
  { lanes, food }: RouteProblem,
  allows: (lane: Lane) => boolean,
): (square: Square) => number {
  const far = lanes.squares.length;
  const distances = new Int32Array(far).fill(far);
  const distanceOf = ({ id }: Square): number => distances[id] ?? far;
  const queue = [...food];
  for (const { id } of food) distances[id] = 0;
  for (const square of queue) {
    for (const lane of square.entrances) {
      if (distanceOf(lane.from) < far || !allows(lane)) continue;
      distances[lane.from.id] = distanceOf(square) + 1;
      queue.push(lane.from);
    }
  }
  return distanceOf;
}
