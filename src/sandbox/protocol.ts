/** What the host and the script inside the sandbox say to each other. */

export const BOT_API = "snakeyard/bot";

/** All of them write to the turn's log. */
export const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug", "dir", "table"];

/** The global under which the guest's script leaves its one function, for the host to take. */
export const DOOR = "snakeyardDoor";

/** What the bot's script is called inside. Its real name would change the count of work. */
export const SCRIPT_NAME = "<bot>";

/** The object in which a bot's script notes the line of each `throw`. See `instrument.ts`. */
export const LAST_THROW = "__snakeyardLastThrow";

/** The start of the function that holds a bot's script. The inner block lets it reuse the names. */
export const SCRIPT_PREFIX = `(function (exports, require, module, ${LAST_THROW}) {"use strict";{`;

/** The host's first argument to the guest. */
export const Order = {
  /** With the host's function. */
  connect: 0,
  /** With the bot's script, as a function. */
  keep: 1,
  /** With the seed of `Math.random`. */
  seed: 2,
  /** Runs the bot's top level. Returns 1 if that drew a random number. */
  load: 3,
  /** With the JSON of the mode and options. */
  setUp: 4,
  /** With a turn's buffer. Returns the index of a direction, or -1 after telling of a fault. */
  move: 5,
  /** With what was thrown. Tells of it as a fault. */
  explain: 6,
  /** Tells of a fault whose stack shows where `move` begins. */
  locate: 7,
} as const;

/** The guest's first argument to the host. */
export const Request = {
  /** With a line. Returns 0 once the log is full. */
  log: 0,
  /** With x, y and a label. */
  mark: 1,
  budgetLeft: 2,
  /** With a message and a stack. */
  fault: 3,
  /** With the exported name and colour, each "" if there is none. */
  introduce: 4,
  /** With the fields of a `MissingMove`. */
  missingMove: 5,
} as const;

export type AskHost = (request: number, ...values: (number | string)[]) => number;
