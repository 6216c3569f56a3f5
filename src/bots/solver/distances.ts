import type { Lane } from "./lanes.ts";
import type { Puzzle } from "./puzzle.ts";

/** For each square's id, the steps to the nearest food by the lanes that are allowed. */
export function distancesToFood(
  { lanes, food }: Puzzle,
  allows: (lane: Lane) => boolean,
): (id: number) => number {
  const far = lanes.squares.length;
  const distances = new Int32Array(far).fill(far);
  const distanceOf = (id: number): number => distances[id] ?? far;
  const queue = [...food];
  for (const { id } of food) distances[id] = 0;
  for (const { id, entrances } of queue) {
    for (const lane of entrances) {
      if (distanceOf(lane.from.id) < far || !allows(lane)) continue;
      distances[lane.from.id] = distanceOf(id) + 1;
      queue.push(lane.from);
    }
  }
  return distanceOf;
}
