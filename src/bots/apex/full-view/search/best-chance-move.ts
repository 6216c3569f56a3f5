import { MOVE_COUNT } from "../state/cell-graph.ts";
import {
  type JointMove,
  MAX_STEPS,
  type SearchState,
  US,
  withMove,
} from "../state/search-state.ts";
import type { SearchProblem } from "./alpha-beta.ts";

const DRAW = 0.3;
/** Beyond so many steps, only the nearest rival's moves are all tried. */
const NEAR = 4;

/**
 * For when every move loses to a rival that knows it in advance. No rival does, so this finds the
 * move that is likeliest to survive if the rivals move at random (expectimax). Of equals it takes
 * the first.
 */
export function bestChanceMove(
  { root, stepper, budget, isWonByOutliving }: SearchProblem,
  moves: readonly number[],
): number {
  const ours = (state: SearchState, depth: number): number => {
    const hasOutlived = isWonByOutliving && state.livingRivals === 0;
    if (!state.us.isAlive) return hasOutlived ? DRAW : 0;
    if (depth === 0 || hasOutlived || budget.isSpent) return 1;
    const exits = state.exitsOf(state.us.head);
    let best = 0;
    for (let move = 0; move < MOVE_COUNT && best < 1; move++) {
      if ((exits >> move) & 1) best = Math.max(best, theirs(state, US + 1, move, depth));
    }
    return best;
  };

  const theirs = (state: SearchState, rival: number, joint: JointMove, depth: number): number => {
    if (rival === state.snakes.length) return ours(stepper.step(state, joint), depth - 1);
    const { isAlive, head } = state.snake(rival);
    const exits = isAlive ? state.exitsOf(head) : 0;
    const isNear = rival === US + 1 || state.terrain.graph.distance(state.us.head, head) <= NEAR;
    let sum = 0;
    let count = 0;
    for (let move = 0; move < MOVE_COUNT; move++) {
      if (((exits >> move) & 1) === 0) continue;
      sum += theirs(state, rival + 1, withMove(joint, rival, move), depth);
      count++;
      if (!isNear || budget.isSpent) break;
    }
    return count > 0 ? sum / count : theirs(state, rival + 1, joint, depth);
  };

  let choice = moves[0] ?? 0;
  for (let depth = 1; depth < MAX_STEPS; depth++) {
    const chances = moves.map((move) => theirs(root, US + 1, move, depth));
    const best = Math.max(...chances);
    if (budget.isSpent || best === 0) break;
    choice = moves[chances.indexOf(best)] ?? choice;
  }
  return choice;
}
