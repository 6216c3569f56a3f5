/** What the host and the script inside the sandbox say to each other. */

/** The global under which the guest's script leaves its one function, for the host to take. */
export const DOOR = "snakeyardDoor";

/** What the bot's script is called inside. Its real name would change the count of work. */
export const SCRIPT_NAME = "<bot>";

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
  /** After a trap: tells of a fault whose stack shows where the bot was. */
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
} as const;

export type AskHost = (request: number, ...values: (number | string)[]) => number;
