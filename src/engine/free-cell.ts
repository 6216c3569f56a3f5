import { itemAt } from "../util/lists.ts";
import { type CellIndex, NO_CELL } from "./board.ts";
import type { GameState } from "./state.ts";
import { countWork } from "./work.ts";

export type CellFilter = (state: GameState, at: CellIndex) => boolean;

const RANDOM_TRIES = 16;

const acceptAll: CellFilter = () => true;

/**
 * A uniformly drawn free cell that the filter accepts, or `NO_CELL`. Rejection sampling settles it
 * on all but a crowded board, so the cost does not grow with the board's size.
 */
export function drawFreeCell(
  state: GameState,
  accepts = acceptAll,
  random = state.random,
): CellIndex {
  const cells = state.floor.spawnCells;
  if (cells.length === 0) return NO_CELL;

  // A filter may look at every snake.
  const workPerCell = accepts === acceptAll ? 1 : state.snakes.length;
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    countWork(1 + workPerCell);
    const at = itemAt(cells, random.below(cells.length));
    if (state.isFree(at) && accepts(state, at)) return at;
  }

  countWork(2 * cells.length * workPerCell);
  let candidates = 0;
  for (const at of cells) if (state.isFree(at) && accepts(state, at)) candidates++;
  if (candidates === 0) return NO_CELL;
  let toSkip = random.below(candidates);
  for (let index = 0; ; index++) {
    const at = itemAt(cells, index);
    if (state.isFree(at) && accepts(state, at) && toSkip-- === 0) return at;
  }
}
