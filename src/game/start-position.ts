import type { Board, BoardShape } from "../engine/board.ts";
import type { GameState } from "../engine/state.ts";
import type { Traits } from "../engine/traits.ts";
import type { GivenPosition } from "./given-position.ts";
import { loadBoard, loadPosition } from "./load-position.ts";

/**
 * The position of a resolved setup. Like a level or a mix of twists it brings its own code, so that a
 * page fetches that only where a game can have one. A copy of it is plain data.
 */
export interface StartPosition extends GivenPosition {
  loadBoard(shape: BoardShape, traits: Traits): Board;
  loadInto(state: GameState): void;
}

const METHODS: StartPosition = {
  loadBoard(shape, traits) {
    return loadBoard(this, shape, traits);
  },
  loadInto(state) {
    loadPosition(state, this);
  },
};

export function startPosition(given: GivenPosition): StartPosition {
  return Object.assign(Object.create(METHODS) as StartPosition, given);
}
