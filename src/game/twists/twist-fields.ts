/** The state that a game with twists has beside its mode's. */
import * as v from "valibot";
import { type Field, gameField, snakeField } from "../../engine/fields.ts";
import { type Direction, DIRECTIONS, MAX_SIDE, type TwistFailure } from "../../engine/types.ts";
import { MAX_TICK_MS } from "../../modes/board-options.ts";
import { TWIST_IDS } from "../../twist-api/built-in-ids.ts";
import {
  booleanSchema,
  countSchema,
  fields,
  list,
  oneOf,
  text,
  wholeNumber,
} from "../../util/schema.ts";
import { randomWordsSchema } from "../stored-random.ts";
import { TWIST_LIMITS } from "./limits.ts";

export const MAX_TWISTS_IN_GAME = TWIST_LIMITS.twists + TWIST_IDS.length;

export const lightSchema = v.nullable(wholeNumber(0, 2 * MAX_SIDE));
export const tickMsSchema = wholeNumber(1, MAX_TICK_MS);
export const failureEntries = {
  message: text(TWIST_LIMITS.failureCharacters),
  line: v.nullable(countSchema),
};

export interface TwistState {
  /** As JSON. */
  readonly memory: string;
  /** The words of its generator. Null until its first draw. */
  readonly random: readonly number[] | null;
}

export const NEW_TWIST_STATE: TwistState = { memory: "{}", random: null };

const twistStateSchema = fields({
  memory: text(TWIST_LIMITS.memoryCharacters),
  random: v.nullable(randomWordsSchema),
});

/** What `Math.random` and Python's `random` are seeded from. It lasts through all levels. */
export const twistSeed = gameField<readonly number[]>({
  name: "twistSeed",
  schema: randomWordsSchema,
  initial: [0, 0, 0, 0],
  visibility: "private",
});

/** By the index of the twist. One that is missing is new. */
export const twistStates = gameField<readonly (TwistState | null)[]>({
  name: "twists",
  schema: list(v.nullable(twistStateSchema), 0, MAX_TWISTS_IN_GAME),
  initial: [],
  visibility: "private",
});

/** Null leaves it to the mode. */
export const twistTickMs = gameField<number | null>({
  name: "twistTickMs",
  schema: v.nullable(tickMsSchema),
  initial: null,
  visibility: "private",
});

export const pauseMsSchema = wholeNumber(0, TWIST_LIMITS.pauseMs);

/** Between two steps, this much of `tickMs` is a pause. */
export const pauseMs = gameField<number>({
  name: "pauseMs",
  schema: pauseMsSchema,
  initial: 0,
  visibility: "public",
});

export const suppliesFood = gameField<boolean>({
  name: "suppliesFood",
  schema: booleanSchema,
  initial: false,
  visibility: "public",
});

export const light = gameField<number | null>({
  name: "light",
  schema: lightSchema,
  initial: null,
  visibility: "public",
});

export const message = gameField<string>({
  name: "message",
  schema: text(TWIST_LIMITS.textCharacters),
  initial: "",
  visibility: "public",
});

export const twistFailure = gameField<TwistFailure | null>({
  name: "twistFailure",
  schema: v.nullable(fields({ twist: countSchema, ...failureEntries })),
  initial: null,
  visibility: "public",
});

/** What a twist has decided for the next step. */
export const forcedMove = snakeField<Direction | null>({
  name: "forcedMove",
  schema: v.nullable(oneOf(DIRECTIONS)),
  initial: null,
  visibility: "public",
});

export const TWIST_GAME_FIELDS: readonly Field<"game">[] = [
  twistStates,
  twistTickMs,
  pauseMs,
  suppliesFood,
  light,
  message,
  twistFailure,
];
