import { has } from "../state/bitboard.ts";
import { MOVE_COUNT } from "../state/cell-graph.ts";
import type { SearchState } from "../state/search-state.ts";
import { NO_MOVES, type PackedMoves, withFirst } from "./packed-moves.ts";

const FAVOURITE = 1 << 27;
const MEAL = 1 << 20;

/** Alpha-beta prunes most with good moves first: a favourite, then meals, then by history. */
export class MoveOrder {
  /** The history heuristic: how often each move was the best, by snake, cell and move. */
  private readonly history: Int32Array;
  private readonly cells: number;
  private readonly ranks = new Int32Array(MOVE_COUNT);

  constructor({ snakes, terrain }: SearchState) {
    this.cells = terrain.graph.size;
    this.history = new Int32Array(snakes.length * this.cells * MOVE_COUNT);
  }

  /** The moves that hit nothing, likeliest first. A snake with none gets one all the same. */
  movesOf(state: SearchState, snake: number, favourite: number): PackedMoves {
    const { ranks } = this;
    const { head } = state.snake(snake);
    const first = this.indexOf(state, snake);
    let count = 0;
    for (let move = 0; move < MOVE_COUNT; move++) {
      const cell = state.terrain.graph.next(head, move);
      if (!has(state.open, cell)) continue;
      const guess = (this.history[first + move] ?? 0) + (has(state.food, cell) ? MEAL : 0);
      const rank = (move === favourite ? FAVOURITE : guess) * MOVE_COUNT + move;
      let at = count++;
      for (; at > 0 && (ranks[at - 1] ?? 0) > rank; at--) ranks[at] = ranks[at - 1] ?? 0;
      ranks[at] = rank;
    }
    let moves = NO_MOVES;
    for (let at = 0; at < count; at++) moves = withFirst(moves, (ranks[at] ?? 0) % MOVE_COUNT);
    return count === 0 ? withFirst(NO_MOVES, 0) : moves;
  }

  noteBest(state: SearchState, snake: number, move: number, depth: number): void {
    const at = this.indexOf(state, snake) + move;
    this.history[at] = (this.history[at] ?? 0) + depth;
  }

  private indexOf(state: SearchState, snake: number): number {
    return (snake * this.cells + state.snake(snake).head) * MOVE_COUNT;
  }
}
