import type { Effort } from "./effort.ts";
import { WAYS } from "./ground.ts";
import { isThreat, likelyWay } from "./rivals.ts";
import { MAX_STEPS, US, type World } from "./world.ts";

const DRAW = 0.3;
/** The work of one step, for each snake. */
const STEP_WORK = 12;

/**
 * For when every move loses to a rival that knows it in advance. No rival does, so this finds the
 * way that is likeliest to survive if the rivals move at random. Of equals it takes the first.
 */
export function lastHope(world: World, ways: readonly number[], effort: Effort): number {
  const ours = (depth: number): number => {
    if (!world.isAlive(US)) return world.living === 0 ? DRAW : 0;
    if (depth === 0 || world.living === 1 << US || effort.isSpent) return 1;
    let best = 0;
    for (let way = 0; way < WAYS && best < 1; way++) {
      if (isOpenTo(US, way)) best = Math.max(best, chanceOf(way, depth));
    }
    return best;
  };

  const theirs = (rival: number, depth: number): number => {
    if (rival === world.count) {
      world.step();
      effort.spend(STEP_WORK * world.count);
      const chance = ours(depth - 1);
      world.undo();
      return chance;
    }
    if (!world.isAlive(rival)) return theirs(rival + 1, depth);
    const isSearched = isThreat(world, rival, depth) && !effort.isSpent;
    let sum = 0;
    let count = 0;
    for (let way = 0; way < WAYS && isSearched; way++) {
      if (!isOpenTo(rival, way)) continue;
      world.aim(rival, way);
      sum += theirs(rival + 1, depth);
      count++;
    }
    if (count > 0) return sum / count;
    world.aim(rival, likelyWay(world, rival));
    return theirs(rival + 1, depth);
  };

  const isOpenTo = (snake: number, way: number): boolean =>
    world.isOpen(world.ground.next(world.headOf(snake), way));

  const chanceOf = (way: number, depth: number): number => {
    world.aim(US, way);
    return theirs(US + 1, depth);
  };

  let hope = ways[0] ?? 0;
  for (let depth = 1; depth < MAX_STEPS; depth++) {
    const chances = ways.map((way) => chanceOf(way, depth));
    const best = Math.max(...chances);
    if (effort.isSpent || best === 0) break;
    hope = ways[chances.indexOf(best)] ?? hope;
  }
  return hope;
}
