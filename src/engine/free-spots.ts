import { NO_CELL, type CellIndex } from "./board.ts";
import { itemAt } from "../util/lists.ts";
import type { GameState } from "./state.ts";

/** A further demand on a free spot. */
export type Suits = (state: GameState, spot: CellIndex) => boolean;

const BLIND_TRIES = 16;

const anySpot: Suits = () => true;

/**
 * A uniformly drawn free spot that suits, or `NOWHERE`. A few blind tries settle it on all but a
 * crowded board, so the cost does not grow with the board's size.
 */
export function drawFreeSpot(state: GameState, suits = anySpot): CellIndex {
  const { random } = state;
  const spots = state.floor.spawnCells;
  if (spots.length === 0) return NO_CELL;

  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const spot = itemAt(spots, random.below(spots.length));
    if (state.isFree(spot) && suits(state, spot)) return spot;
  }

  let suitable = 0;
  for (const spot of spots) if (state.isFree(spot) && suits(state, spot)) suitable++;
  if (suitable === 0) return NO_CELL;
  let toSkip = random.below(suitable);
  for (let index = 0; ; index++) {
    const spot = itemAt(spots, index);
    if (state.isFree(spot) && suits(state, spot) && toSkip-- === 0) return spot;
  }
}
