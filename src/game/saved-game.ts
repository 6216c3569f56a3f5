import * as v from "valibot";
import { isOnBoard } from "../engine/board.ts";
import { InputError } from "../engine/input-error.ts";
import { Random } from "../engine/random.ts";
import { check, checkFormat, fields, list, oneOf, wholeNumber, yesOrNo } from "../engine/schema.ts";
import type { State } from "../engine/state.ts";
import { EVENT_TYPES, MAX_SIDE } from "../engine/vocabulary.ts";
import { describePosition } from "./describe.ts";
import { cell, count, MAX_SNAKES, points, snakeIndex } from "./given-position.ts";
import { type ResolvedSetup, resolveSetup, storeSetup } from "./setup.ts";

const FORMAT = "snakeyard-game";
const VERSION = 1;
const MAX_EVENTS = MAX_SNAKES * MAX_SIDE;

/** A game in progress as JSON data, for `restoreGame`. The rest of its fields are not public. */
export interface SavedGame {
  readonly format: typeof FORMAT;
  readonly version: number;
}

const word = wholeNumber(-0x8000_0000, 0x7fff_ffff);

/** What decides the rest of a game, or is told to bots, but is no part of a position. */
const unseenSchema = fields({
  random: list(word, 4, 4),
  origins: list(cell, 0, MAX_SNAKES + 1),
  stepsSinceMeal: count,
  foodDue: count,
  boostDue: yesOrNo,
  snakes: list(fields({ hitWall: yesOrNo, bitten: yesOrNo, straightSteps: count }), 1, MAX_SNAKES),
  events: list(
    fields({ type: oneOf(EVENT_TYPES), snake: snakeIndex, at: cell, points: v.optional(points) }),
    0,
    MAX_EVENTS,
  ),
});

type Unseen = v.InferOutput<typeof unseenSchema>;

const savedSchema = fields({ setup: v.unknown(), unseen: unseenSchema });

/** A saved game is a setup that starts from the present position, and what that does not show. */
export function saveGame(state: State, setup: ResolvedSetup): SavedGame {
  const unseen: Unseen = {
    random: [...state.random.words()],
    origins: state.origins.map((spot) => state.board.cellOf(spot)),
    stepsSinceMeal: state.stepsSinceMeal,
    foodDue: state.foodDue,
    boostDue: state.boostDue,
    snakes: state.snakes.map(({ hitWall, bitten, straightSteps }) => ({
      hitWall,
      bitten,
      straightSteps,
    })),
    events: state.events.list(),
  };
  const stored = storeSetup({ ...setup, position: describePosition(state) });
  const saved = { format: FORMAT, version: VERSION, setup: stored, unseen } as const;
  return saved;
}

/** The setup to open, and what then makes its state the one that was saved. */
export function readSavedGame(data: unknown): {
  setup: ResolvedSetup;
  complete: (state: State) => void;
} {
  checkFormat(data, FORMAT, VERSION, "saved game");
  const { setup: stored, unseen } = check(savedSchema, data, "saved");
  const setup = resolveSetup(stored);
  if (setup.position?.snakes?.length !== unseen.snakes.length) {
    throw new InputError("This saved game is damaged: its snakes don't match its position.");
  }
  return { setup, complete: (state) => restoreUnseen(state, unseen) };
}

function restoreUnseen(state: State, unseen: Unseen): void {
  const { board } = state;
  const [a = 0, b = 0, c = 0, counter = 0] = unseen.random;
  state.random = new Random(a, b, c, counter);
  state.rebuildBoard(
    board,
    unseen.origins.filter((one) => isOnBoard(board, one)).map((one) => board.spotOf(one)),
  );
  state.stepsSinceMeal = unseen.stepsSinceMeal;
  state.foodDue = unseen.foodDue;
  state.boostDue = unseen.boostDue;
  state.snakes.forEach((snake, index) => Object.assign(snake, unseen.snakes[index]));
  for (const { type, snake, at, points = 0 } of unseen.events) {
    state.events.add(type, snake, at.x, at.y, points);
  }
}
