/** The shape of a position that a user hands in. What depends on the board is checked on loading. */
import * as v from "valibot";
import {
  fields,
  list,
  oneOf,
  onlyFields,
  type Schema,
  wholeNumber,
  booleanSchema,
} from "../util/schema.ts";
import {
  type Cell,
  DEATH_CAUSES,
  DIRECTIONS,
  type Food,
  FOOD_KINDS,
  type LevelProgress,
  MAX_SIDE,
  MAX_SNAKES,
  MIN_SIDE,
  PORTAL_KINDS,
  type Position,
  ROLES,
  type Snake,
} from "../engine/types.ts";
import { LEVEL_LIMITS } from "../levels/level-plan.ts";
import { MAX_TICK_MS } from "../modes/common-options.ts";

/** A position to start from. Whatever is left out is empty, or as at the start of a game. */
export interface GivenPosition extends Partial<Omit<Position, "snakes" | "food" | "level">> {
  snakes?: (Partial<Snake> & { body: Cell[] })[];
  food?: (Partial<Food> & Cell)[];
  level?: Partial<LevelProgress> | null;
}

const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** Room for stacked segments and stacked hazards on the largest board. */
const MAX_STACKED = 4 * MAX_CELLS;
const BILLION = 1_000_000_000;

export const count = wholeNumber(0, BILLION);
export const points = wholeNumber(-BILLION, BILLION);
export const snakeIndex = wholeNumber(0, MAX_SNAKES - 1);

// A dead snake's head may lie one cell off the board.
const coordinates = { x: wholeNumber(-1, MAX_SIDE), y: wholeNumber(-1, MAX_SIDE) };
export const cell = fields(coordinates);

const death = fields({ cause: oneOf(DEATH_CAUSES), by: v.nullish(snakeIndex, null) });

const snake = fields({
  role: v.optional(oneOf(ROLES)),
  alive: v.optional(booleanSchema),
  body: list(cell, 1, MAX_STACKED),
  heading: v.optional(oneOf(DIRECTIONS)),
  score: v.optional(points),
  health: v.nullish(count),
  ghostTurns: v.optional(count),
  confused: v.optional(booleanSchema),
  boosted: v.optional(booleanSchema),
  shining: v.optional(booleanSchema),
  death: v.nullish(death),
});

const food = fields({
  ...coordinates,
  kind: v.optional(oneOf(FOOD_KINDS)),
  points: v.optional(points),
});

const portal = fields({ ...coordinates, kind: oneOf(PORTAL_KINDS), to: v.optional(cell) });

const level = onlyFields({
  index: v.optional(wholeNumber(0, LEVEL_LIMITS.levels - 1)),
  eaten: v.optional(count),
  goal: v.optional(count),
});

export const givenPosition: Schema<GivenPosition> = onlyFields({
  turn: v.optional(count),
  width: v.optional(wholeNumber(MIN_SIDE, MAX_SIDE)),
  height: v.optional(wholeNumber(MIN_SIDE, MAX_SIDE)),
  tickMs: v.optional(wholeNumber(1, MAX_TICK_MS)),
  elapsedMs: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
  over: v.optional(booleanSchema),
  winners: v.optional(list(snakeIndex, 0, MAX_SNAKES)),
  snakes: v.optional(list(snake, 0, MAX_SNAKES)),
  food: v.optional(list(food, 0, MAX_CELLS)),
  boosts: v.optional(list(cell, 0, MAX_CELLS)),
  walls: v.optional(list(cell, 0, MAX_CELLS)),
  hazards: v.optional(list(cell, 0, MAX_STACKED)),
  portals: v.optional(list(portal, 0, MAX_CELLS)),
  level: v.nullish(level),
});
