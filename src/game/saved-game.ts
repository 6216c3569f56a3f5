import type { Field, FieldScope } from "../engine/fields.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell, GameEvent } from "../engine/types.ts";
import { describeEvents, describePosition } from "./describe.ts";
import { writeFields } from "./field-values.ts";
import { formatVersionFor, type ResolvedSetup, storeSetup } from "./resolved-setup.ts";

export const SAVED_GAME_FORMAT = "snakeyard-game";
export const SAVED_GAME_VERSION = 2;

/** A game in progress as JSON data, for `restoreGame`. The rest of its fields are not public. */
export interface SavedGame {
  readonly format: typeof SAVED_GAME_FORMAT;
  readonly version: number;
}

/**
 * What decides the rest of a game, or is told to bots, but is no part of a position. It and each
 * of its snakes also have the rules' fields, by name.
 */
export interface HiddenState {
  random: number[];
  origins: Cell[];
  snakes: object[];
  events: GameEvent[];
}

/** A field that is both private and transient means nothing between steps. */
export function hiddenFields<Of extends Field<FieldScope>>(fields: readonly Of[]): Of[] {
  return fields.filter(
    ({ visibility, isTransient }) =>
      visibility === "self" || (visibility === "private" && !isTransient),
  );
}

/** A saved game is a setup that starts from the present position, and what that does not show. */
export function serializeGame(state: GameState, setup: ResolvedSetup): SavedGame {
  const { layout } = state;
  const hidden: HiddenState = {
    random: [...state.random.words()],
    origins: state.floorOrigins.map((at) => state.board.cellOf(at)),
    snakes: state.snakes.map((snake) => writeFields({}, snake, hiddenFields(layout.snake.all))),
    events: describeEvents(state),
  };
  // Those who have joined are in the position.
  const latecomers = setup.latecomers?.filter((turn) => turn > state.turn);
  const saved = {
    format: SAVED_GAME_FORMAT,
    version: formatVersionFor(setup),
    setup: storeSetup(
      { ...setup, players: state.players.length, latecomers },
      describePosition(state),
    ),
    unseen: writeFields(hidden, state, hiddenFields(layout.game.all)),
  } as const;
  return saved;
}
