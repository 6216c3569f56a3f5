import { WAYS } from "./ground.ts";
import { US, type World } from "./world.ts";

/** Beyond so many steps, only the nearest rival is searched. */
const NEAR = 4;

/** Whether all of a rival's moves are worth trying, with so many steps left to search. */
export function isThreat(world: World, rival: number, depth: number): boolean {
  if (world.count === 2) return true;
  const ours = world.headOf(US);
  const gap = world.ground.distance(ours, world.headOf(rival));
  if (gap <= Math.min(NEAR, 2 * depth)) return true;
  for (let other = US + 1; other < world.count; other++) {
    if (other === rival || !world.isAlive(other)) continue;
    const otherGap = world.ground.distance(ours, world.headOf(other));
    if (otherGap < gap || (otherGap === gap && other < rival)) return false;
  }
  return true;
}

/** A fair guess at the move of a rival that is not searched: to food, or else into the open. */
export function likelyWay(world: World, rival: number): number {
  const { ground } = world;
  let likeliest = 0;
  let highest = -1;
  for (let way = 0; way < WAYS; way++) {
    const cell = ground.next(world.headOf(rival), way);
    if (!world.isOpen(cell)) continue;
    let appeal = world.food[cell] === 1 ? 2 : (world.tolls[cell] ?? 0) > 0 ? 0 : 1;
    for (let onward = 0; onward < WAYS; onward++) {
      if (world.isOpen(ground.next(cell, onward))) appeal += 1;
    }
    if (appeal > highest) [likeliest, highest] = [way, appeal];
  }
  return likeliest;
}
