import { MOVE_COUNT } from "./cell-graph.ts";
import type { SearchState } from "./search-state.ts";

/**
 * Up to four moves in one number, so that the search allocates nothing: two bits each, the first in
 * the lowest bits, under a leading 1.
 */
export type PackedMoves = number;
export const NO_MOVES: PackedMoves = 1;

export function firstOf(moves: PackedMoves): number {
  return moves & 3;
}

export function restOf(moves: PackedMoves): PackedMoves {
  return moves >> 2;
}

/** Hashes a line of play. A collision costs only a worse order. */
export function lineAfter(line: number, move: number): number {
  const mixed = Math.imul(line + move + 1, 0x2c1b3c6d);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** A best-move table and the history heuristic: alpha-beta prunes most with good moves first. */
export class MoveOrder {
  private readonly state: SearchState;
  /** The best move at the end of each line, plus 1. */
  private readonly bestMoves: Uint8Array;
  /** How often each move was the best, by snake, cell and move. */
  private readonly history: Int32Array;
  private readonly ranks = new Int32Array(MOVE_COUNT);

  /** @param lines How many lines it has room for: a power of 2. */
  constructor(state: SearchState, lines: number) {
    this.state = state;
    this.bestMoves = new Uint8Array(lines);
    this.history = new Int32Array(state.count * state.graph.size * MOVE_COUNT);
  }

  /** The moves that hit nothing, likeliest first. A snake with none gets one all the same. */
  movesOf(snake: number, line: number): PackedMoves {
    const { state, ranks } = this;
    const head = state.headOf(snake);
    const favourite = (this.bestMoves[line & (this.bestMoves.length - 1)] ?? 0) - 1;
    const first = this.historyIndexOf(snake);
    let count = 0;
    for (let move = 0; move < MOVE_COUNT; move++) {
      if (!state.isOpen(state.graph.next(head, move))) continue;
      const score = move === favourite ? 1 << 27 : (this.history[first + move] ?? 0);
      const rank = score * MOVE_COUNT + move;
      let at = count++;
      for (; at > 0 && (ranks[at - 1] ?? 0) > rank; at--) ranks[at] = ranks[at - 1] ?? 0;
      ranks[at] = rank;
    }
    let moves = NO_MOVES;
    for (let at = 0; at < count; at++) moves = (moves << 2) | firstOf(ranks[at] ?? 0);
    return count === 0 ? NO_MOVES << 2 : moves;
  }

  noteBest(snake: number, line: number, move: number, depth: number): void {
    const at = this.historyIndexOf(snake) + move;
    this.bestMoves[line & (this.bestMoves.length - 1)] = move + 1;
    this.history[at] = (this.history[at] ?? 0) + depth;
  }

  private historyIndexOf(snake: number): number {
    return (snake * this.state.graph.size + this.state.headOf(snake)) * MOVE_COUNT;
  }
}
