/** The search's static evaluation. Higher is better for us, and we are alive. */
export interface Evaluator {
  /** In hundredths of a cell, or thereabouts. */
  value(): number;
  /** What the last value cost, in the units of `WorkBudget`. */
  readonly work: number;
}

/** A flood fill stops at so many cells. What lies further off says little about the next few moves. */
export const MAX_FLOOD = 2048;
