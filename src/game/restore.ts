import * as v from "valibot";
import { isOnBoard } from "../engine/board.ts";
import type { StateLayout } from "../engine/state-layout.ts";
import type { GameState } from "../engine/state.ts";
import { EVENT_TYPES, MAX_SIDE, MAX_SNAKES } from "../engine/types.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { memoize } from "../util/memoize.ts";
import { checkFormat } from "../util/format-version.ts";
import { check, fields, isRecord, list, oneOf, type Schema, text } from "../util/schema.ts";
import { quote } from "../util/text.ts";
import { compileRecipe } from "./compile-recipe.ts";
import { fieldSchemas, readFields } from "./field-values.ts";
import { type Game, RunningGame } from "./game.ts";
import { cellSchema, pointsSchema, snakeIndexSchema } from "./given-position.ts";
import { initialState } from "./initial-state.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";
import {
  hiddenFields,
  type HiddenState,
  SAVED_GAME_FORMAT,
  SAVED_GAME_VERSION,
  type SavedGame,
} from "./saved-game.ts";
import { resolveSetup, type Setup } from "./setup.ts";
import { randomFromWords, randomWordsSchema } from "./stored-random.ts";
import { TWIST_LIMITS } from "./twists/limits.ts";

const MAX_EVENTS = MAX_SNAKES * MAX_SIDE;

const savedSchema = fields({ setup: v.unknown(), unseen: v.unknown() });

const event = fields({
  type: oneOf(EVENT_TYPES),
  snake: snakeIndexSchema,
  at: cellSchema,
  points: v.optional(pointsSchema),
  kind: v.optional(text(100)),
});

const hiddenStateSchema = memoize(({ game, snake }: StateLayout): Schema<HiddenState> =>
  fields({
    ...fieldSchemas(hiddenFields(game.all)),
    random: randomWordsSchema,
    origins: list(cellSchema, 0, MAX_SNAKES + 1),
    snakes: list(fields(fieldSchemas(hiddenFields(snake.all))), 1, MAX_SNAKES),
    events: list(event, 0, MAX_EVENTS),
  }),
);

/**
 * Goes on with a game from `Game.save`.
 * @param code Code can't be saved, so `twists` must list any modules that the game's setup did.
 * @throws An error if the data is damaged, or from a newer version of Snakeyard.
 */
export function restoreGame(saved: SavedGame, code?: { twists?: Setup["twists"] }): Game {
  const { setup, hidden } = readSavedGame(saved, code?.twists);
  const recipe = compileRecipe(setup);
  const state = initialState(setup, recipe);
  restoreHiddenState(state, hidden);
  return new RunningGame(state, setup, recipe.step);
}

/** Checks a saved game, without starting it. */
export function readSavedGame(
  data: unknown,
  twists: Setup["twists"] = [],
): { setup: ResolvedSetup; hidden: HiddenState } {
  checkFormat(data, SAVED_GAME_FORMAT, SAVED_GAME_VERSION, "saved game");
  const saved = check(savedSchema, data, "saved");
  const setup = resolveSetup(withModules(saved.setup, twists));
  const hidden = check(
    hiddenStateSchema(compileRecipe(setup).layout),
    saved.unseen,
    "saved.unseen",
  );
  if (setup.position?.snakes?.length !== hidden.snakes.length) {
    throw new InputError("This saved game is damaged: its snakes don't match its position.");
  }
  return { setup, hidden };
}

/** The modules take the places of the stored ones, in order. */
function withModules(setup: unknown, given: NonNullable<Setup["twists"]>): unknown {
  if (!isRecord(setup) || !Array.isArray(setup.twists)) return setup;
  const modules = check(list(v.unknown(), 0, TWIST_LIMITS.twists), given, "twists").filter(
    isRecord,
  );
  const twists = setup.twists.map((twist: unknown) => {
    if (!isRecord(twist) || !twist.isModule) return twist;
    const module = modules.shift();
    if (module) return module;
    throw new InputError(
      `This saved game needs the code of the twist ${quote(twist.name)}. Call restoreGame(saved, { twists }) with the twists of its setup.`,
    );
  });
  return { ...setup, twists };
}

function restoreHiddenState(state: GameState, hidden: HiddenState): void {
  const { board, layout } = state;
  state.random = randomFromWords(hidden.random);
  state.floorOrigins = hidden.origins
    .filter((origin) => isOnBoard(board, origin))
    .map((origin) => board.indexOf(origin));
  readFields(hidden, state, hiddenFields(layout.game.all));
  for (const snake of state.snakes) {
    readFields(itemAt(hidden.snakes, snake.index), snake, hiddenFields(layout.snake.all));
  }
  state.events = hidden.events;
}
