/** The methods of a twist's `game`. The host calls and both languages' bindings are made from this. */
import { MAX_SNAKES } from "../../engine/types.ts";
import type { TwistGame } from "../../twist-api/types.ts";
import { JSON_VALUE, list, orPrimitive, PRIMITIVE, record, type ShapeNode } from "../shape.ts";

const FIELDS = ["position", "events", "moves", "edges", "memory"] as const;

export type MethodName = Exclude<keyof TwistGame, (typeof FIELDS)[number]>;

// `TwistGame` checks its arguments itself, so these shapes only bound what is read.
const CELL = orPrimitive(record("a cell", { x: PRIMITIVE, y: PRIMITIVE }));
/** One more than fits, so that too many can be told from just enough. */
const SEATS = orPrimitive(list(PRIMITIVE, MAX_SNAKES + 1));

/** Each method's parameters, in order. Python takes them by these names too. */
export const TWIST_METHODS: Record<MethodName, Record<string, ShapeNode>> = {
  random: { count: PRIMITIVE },
  freeCell: {},
  isFree: { cell: CELL },
  isFloor: { cell: CELL },
  canBlock: { cell: CELL },
  kindAt: { cell: CELL },
  nextCell: { cell: CELL, direction: PRIMITIVE },
  headDistance: { cell: CELL },
  waysOut: { snake: PRIMITIVE, cell: CELL },
  place: { kind: PRIMITIVE, cell: CELL, details: JSON_VALUE },
  remove: { cell: CELL },
  grow: { snake: PRIMITIVE, segments: PRIMITIVE },
  score: { snake: PRIMITIVE, points: PRIMITIVE },
  steer: { snake: PRIMITIVE, direction: PRIMITIVE },
  teleport: { snake: PRIMITIVE, cell: CELL },
  reverse: { snake: PRIMITIVE },
  kill: { snake: PRIMITIVE, reason: PRIMITIVE },
  setTickMs: { ms: PRIMITIVE },
  pause: { ms: PRIMITIVE },
  supplyFood: {},
  light: { radius: PRIMITIVE },
  say: { text: PRIMITIVE },
  end: { winners: SEATS },
};

export const METHOD_NAMES = Object.keys(TWIST_METHODS) as MethodName[];

/** All that `game` has. */
export const TWIST_MEMBERS: readonly string[] = [...FIELDS, ...METHOD_NAMES];
