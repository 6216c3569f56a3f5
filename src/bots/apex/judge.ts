/** Puts a value on the position that a world is in. Higher is better for us, and we are alive. */
export interface Judge {
  /** In hundredths of a cell, or thereabouts. */
  value(): number;
  /** What the last value cost, in the units of `Effort`. */
  readonly work: number;
}

/** A flood stops at so many cells. What lies further off says little about the next few moves. */
export const MAX_FLOOD = 2048;
