import { WAYS } from "./ground.ts";
import type { World } from "./world.ts";

/**
 * Up to four ways in one number, so that the search allocates nothing: two bits each, the first in
 * the lowest bits, under a leading 1.
 */
export type Ways = number;
export const NO_WAYS: Ways = 1;

export function firstOf(ways: Ways): number {
  return ways & 3;
}

export function restOf(ways: Ways): Ways {
  return ways >> 2;
}

/** Names a line of play by its moves. Two lines may share a name, at no cost but a worse order. */
export function lineAfter(line: number, way: number): number {
  const mixed = Math.imul(line + way + 1, 0x2c1b3c6d);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** Remembers which moves were good, since alpha-beta prunes most when it tries those first. */
export class MoveOrder {
  private readonly world: World;
  /** The best way at the end of each line, plus 1. */
  private readonly bestWays: Uint8Array;
  /** How often each move was the best, by snake, cell and way. */
  private readonly merits: Int32Array;
  private readonly ranks = new Int32Array(WAYS);

  /** @param lines How many lines it has room for: a power of 2. */
  constructor(world: World, lines: number) {
    this.world = world;
    this.bestWays = new Uint8Array(lines);
    this.merits = new Int32Array(world.count * world.ground.size * WAYS);
  }

  /** The ways that hit nothing, likeliest first. A snake with none gets one all the same. */
  waysOf(snake: number, line: number): Ways {
    const { world, ranks } = this;
    const head = world.headOf(snake);
    const favourite = (this.bestWays[line & (this.bestWays.length - 1)] ?? 0) - 1;
    const first = this.meritsOf(snake);
    let count = 0;
    for (let way = 0; way < WAYS; way++) {
      if (!world.isOpen(world.ground.next(head, way))) continue;
      const merit = way === favourite ? 1 << 27 : (this.merits[first + way] ?? 0);
      const rank = merit * WAYS + way;
      let at = count++;
      for (; at > 0 && (ranks[at - 1] ?? 0) > rank; at--) ranks[at] = ranks[at - 1] ?? 0;
      ranks[at] = rank;
    }
    let ways = NO_WAYS;
    for (let at = 0; at < count; at++) ways = (ways << 2) | firstOf(ranks[at] ?? 0);
    return count === 0 ? NO_WAYS << 2 : ways;
  }

  noteBest(snake: number, line: number, way: number, depth: number): void {
    const at = this.meritsOf(snake) + way;
    this.bestWays[line & (this.bestWays.length - 1)] = way + 1;
    this.merits[at] = (this.merits[at] ?? 0) + depth;
  }

  private meritsOf(snake: number): number {
    return (snake * this.world.ground.size + this.world.headOf(snake)) * WAYS;
  }
}
