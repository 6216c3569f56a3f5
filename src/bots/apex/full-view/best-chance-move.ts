import { MOVE_COUNT } from "./cell-graph.ts";
import { isThreat, likelyMove } from "./rival-moves.ts";
import { MAX_STEPS, type SearchState, US } from "./search-state.ts";
import type { WorkBudget } from "./work-budget.ts";

const DRAW = 0.3;
/** The work of one step, for each snake. */
const STEP_WORK = 12;

/**
 * For when every move loses to a rival that knows it in advance. No rival does, so this finds the
 * move that is likeliest to survive if the rivals move at random. Of equals it takes the first.
 */
export function bestChanceMove(
  state: SearchState,
  moves: readonly number[],
  budget: WorkBudget,
): number {
  const ours = (depth: number): number => {
    if (!state.isAlive(US)) return state.living === 0 ? DRAW : 0;
    if (depth === 0 || state.living === 1 << US || budget.isSpent) return 1;
    let best = 0;
    for (let move = 0; move < MOVE_COUNT && best < 1; move++) {
      if (isOpenTo(US, move)) best = Math.max(best, chanceOf(move, depth));
    }
    return best;
  };

  const theirs = (rival: number, depth: number): number => {
    if (rival === state.count) {
      state.step();
      budget.spend(STEP_WORK * state.count);
      const chance = ours(depth - 1);
      state.undo();
      return chance;
    }
    if (!state.isAlive(rival)) return theirs(rival + 1, depth);
    const isSearched = isThreat(state, rival, depth) && !budget.isSpent;
    let sum = 0;
    let count = 0;
    for (let move = 0; move < MOVE_COUNT && isSearched; move++) {
      if (!isOpenTo(rival, move)) continue;
      state.aim(rival, move);
      sum += theirs(rival + 1, depth);
      count++;
    }
    if (count > 0) return sum / count;
    state.aim(rival, likelyMove(state, rival));
    return theirs(rival + 1, depth);
  };

  const isOpenTo = (snake: number, move: number): boolean =>
    state.isOpen(state.graph.next(state.headOf(snake), move));

  const chanceOf = (move: number, depth: number): number => {
    state.aim(US, move);
    return theirs(US + 1, depth);
  };

  let choice = moves[0] ?? 0;
  for (let depth = 1; depth < MAX_STEPS; depth++) {
    const chances = moves.map((move) => chanceOf(move, depth));
    const best = Math.max(...chances);
    if (budget.isSpent || best === 0) break;
    choice = moves[chances.indexOf(best)] ?? choice;
  }
  return choice;
}
