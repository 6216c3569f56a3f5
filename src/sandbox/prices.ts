/**
 * What the host's work costs a guest, in fuel. Prices follow counted work and never time, so they
 * are the same on every machine. `npm run bench -- sandbox` checks them: a unit of host calls
 * should take about as long as a unit of interpreted code.
 */
export const PRICES = {
  /** Each count of `engine/work.ts`: a cell or segment visited. */
  work: 2,
  /**
   * Each list or object that the host builds in QuickJS's memory, and each value in it. In Python
   * that is the interpreter's work, and is metered as such.
   */
  objectWritten: 12,
  valueWritten: 2,
  /** Each number, string, list or object that the host reads. */
  valueRead: 22,
  /** Both coordinates of a cell, besides the object. */
  coordinatesRead: 10,
  /** Each error that a call throws. */
  error: 1000,

  // The rest are for each call.
  budgetLeft: 24,
  mark: 1,
  param: 400,
  /** Any call that has no price of its own. */
  call: 80,
  /** Checking a mode and its options, and compiling their recipe. */
  rules: 1300,
  /** An obstacle map, and each 32 cells of its board. */
  map: 600,
  mapBlock: 1.5,
  /** The same for the board beneath, when that has portals or is not of the last map's shape. */
  board: 1000,
  boardBlock: 12,
  /** A new simulation, and checking each thing in its position. */
  simulation: 9500,
  checkedCell: 100,
  /** Compiling a recipe, where the rules are not those of the last simulation. */
  changedRules: 8000,
  clone: 90,
  step: 90,
  events: 1,
  position: 500,
  save: 1000,
  observe: 6000,
  /** A question or an action of a twist's. */
  twistCall: 120,
  /** A twist's new position, and each thing or segment in it, which the host keeps while it may be read. */
  twistPosition: 500,
  twistPositionCell: 8,
  /** A clone, and each byte of it, once the guest holds many. See `simulation-calls.ts`. */
  retainedClone: 2000,
  retainedByte: 0.25,
} as const;
