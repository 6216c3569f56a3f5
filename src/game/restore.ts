import * as v from "valibot";
import { isOnBoard } from "../engine/board.ts";
import { InputError } from "../util/errors.ts";
import { Random } from "../engine/random.ts";
import {
  check,
  checkFormat,
  fields,
  list,
  oneOf,
  type Schema,
  wholeNumber,
  booleanSchema,
} from "../util/schema.ts";
import type { GameState } from "../engine/state.ts";
import { EVENT_TYPES, MAX_SIDE, MAX_SNAKES } from "../engine/types.ts";
import { cell, count, points, snakeIndex } from "./given-position.ts";
import { type ResolvedSetup, resolveSetup } from "./setup.ts";
import { type Game, RunningGame } from "./game.ts";
import { openState } from "./opening.ts";
import { FORMAT, type SavedGame, type Unseen, VERSION } from "./saved-game.ts";

const MAX_EVENTS = MAX_SNAKES * MAX_SIDE;

const word = wholeNumber(-0x8000_0000, 0x7fff_ffff);

const unseenSchema: Schema<Unseen> = fields({
  random: list(word, 4, 4),
  origins: list(cell, 0, MAX_SNAKES + 1),
  stepsSinceMeal: count,
  foodDue: count,
  boostDue: booleanSchema,
  snakes: list(
    fields({ hitWall: booleanSchema, bitten: booleanSchema, straightSteps: count }),
    1,
    MAX_SNAKES,
  ),
  events: list(
    fields({ type: oneOf(EVENT_TYPES), snake: snakeIndex, at: cell, points: v.optional(points) }),
    0,
    MAX_EVENTS,
  ),
});

const savedSchema = fields({ setup: v.unknown(), unseen: unseenSchema });

/**
 * Goes on with a game from `Game.save`.
 * @throws An error if the data is damaged, or from a newer version of Snakeyard.
 */
export function restoreGame(saved: SavedGame): Game {
  const { setup, complete } = readSavedGame(saved);
  const recipe = setup.mode.recipe(setup.options, setup);
  const state = openState(setup, recipe);
  complete(state);
  return new RunningGame(state, setup, recipe.step);
}

/** The setup to open, and what then makes its state the one that was saved. */
export function readSavedGame(data: unknown): {
  setup: ResolvedSetup;
  complete: (state: GameState) => void;
} {
  checkFormat(data, FORMAT, VERSION, "saved game");
  const { setup: stored, unseen } = check(savedSchema, data, "saved");
  const setup = resolveSetup(stored);
  if (setup.position?.snakes?.length !== unseen.snakes.length) {
    throw new InputError("This saved game is damaged: its snakes don't match its position.");
  }
  return { setup, complete: (state) => restoreUnseen(state, unseen) };
}

function restoreUnseen(state: GameState, unseen: Unseen): void {
  const { board } = state;
  const [a = 0, b = 0, c = 0, counter = 0] = unseen.random;
  state.random = new Random(a, b, c, counter);
  state.rebuildBoard(
    board,
    unseen.origins.filter((one) => isOnBoard(board, one)).map((one) => board.indexOf(one)),
  );
  state.stepsSinceMeal = unseen.stepsSinceMeal;
  state.foodDue = unseen.foodDue;
  state.boostDue = unseen.boostDue;
  state.snakes.forEach((snake, index) => Object.assign(snake, unseen.snakes[index]));
  for (const { type, snake, at, points = 0 } of unseen.events) {
    state.events.add(type, snake, at.x, at.y, points);
  }
}
