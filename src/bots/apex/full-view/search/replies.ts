import {
  type JointMove,
  MAX_STEPS,
  moveOf,
  type SearchState,
  US,
  withMove,
} from "../state/search-state.ts";
import type { MoveOrder } from "./move-order.ts";
import { countOf, moveAt, NO_MOVES, withFirst } from "./packed-moves.ts";
import { NOT_FOUND } from "./transposition-table.ts";

const ANY_MOVE = withFirst(NO_MOVES, 0);

/**
 * The rivals' joint replies to a move of ours. The first has each rival's likeliest move, the second
 * each one's next, and so on. So three replies try every move of every rival, where all their
 * combinations would be 27 for three rivals.
 */
export class Replies {
  private readonly order: MoveOrder;
  /** Each rival's moves, for each step of the line that is being searched. */
  private readonly moves: Int32Array;

  constructor({ snakes }: SearchState, order: MoveOrder) {
    this.order = order;
    this.moves = new Int32Array(MAX_STEPS * snakes.length);
  }

  /** Lists them for `at`, and says how many there are. */
  list(state: SearchState, favourite: JointMove): number {
    const { snakes, steps } = state;
    let count = 1;
    for (let rival = US + 1; rival < snakes.length; rival++) {
      const likeliest = favourite === NOT_FOUND ? NOT_FOUND : moveOf(favourite, rival);
      const moves = state.snake(rival).isAlive
        ? this.order.movesOf(state, rival, likeliest)
        : ANY_MOVE;
      this.moves[steps * snakes.length + rival] = moves;
      count = Math.max(count, countOf(moves));
    }
    return count;
  }

  /** One of them, joined with our move. */
  at({ snakes, steps }: SearchState, index: number, ourMove: number): JointMove {
    let joint = ourMove;
    for (let rival = US + 1; rival < snakes.length; rival++) {
      const moves = this.moves[steps * snakes.length + rival] ?? ANY_MOVE;
      joint = withMove(joint, rival, moveAt(moves, index));
    }
    return joint;
  }

  noteBest(state: SearchState, joint: JointMove, depth: number): void {
    for (let rival = US + 1; rival < state.snakes.length; rival++) {
      this.order.noteBest(state, rival, moveOf(joint, rival), depth);
    }
  }
}
