import type { JointMove, SearchState } from "../state/search-state.ts";

export const NOT_FOUND = -1;

/** An entry has a joint move in its lowest bits, and the rest of its key above. */
const MOVE_BITS = 10;
const MOVE_MASK = (1 << MOVE_BITS) - 1;

/**
 * Hashes the turn, and each snake's head and neck. Whole bodies would hardly ever transpose, since
 * they hold the order of the moves, and positions that agree in this much tend to share a best move.
 */
export function keyOf({ snakes, steps }: SearchState, rootTurn: number): number {
  let key = keyAfter(0, rootTurn + steps);
  for (const { isAlive, head, path, headIndex } of snakes) {
    if (isAlive) key = keyAfter(keyAfter(key, head), path[Math.max(0, headIndex - 1)] ?? 0);
  }
  return key;
}

export function keyAfter(key: number, value: number): number {
  const mixed = Math.imul(key ^ (value + 1), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
}

/**
 * The best move that was last found in each position. It lasts from turn to turn. It holds no
 * values, so a wrong entry costs only a worse order.
 */
export class TranspositionTable {
  private readonly entries: Int32Array;

  /** @param size A power of 2. */
  constructor(size: number) {
    this.entries = new Int32Array(size);
  }

  get(key: number): JointMove {
    const entry = this.entries[key & (this.entries.length - 1)] ?? 0;
    return (entry & ~MOVE_MASK) === (key & ~MOVE_MASK) ? entry & MOVE_MASK : NOT_FOUND;
  }

  set(key: number, move: JointMove): void {
    this.entries[key & (this.entries.length - 1)] = (key & ~MOVE_MASK) | move;
  }
}
