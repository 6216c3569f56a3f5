/** How a competition's twists are told to the pages, and what has gone wrong with them. */
import type { TwistId } from "../../twist-api/built-in-ids.ts";

/** A twist in the live state, which goes to the whole room too often to hold a source. */
export type ListedTwist = TwistId | ListedFile;

interface ListedFile {
  name: string;
  /** It changes whenever the file does. */
  hash: string;
}

/** Why twists were refused, or why a game with them has no result. */
export interface TwistProblem {
  /** It names the file and the line. */
  message: string;
  /** Its index among the event's twists, if one is to blame. */
  twist: number | null;
  line: number | null;
}

/** The answer, with status 422, to settings whose twists do not load, or fail in a trial game. */
export interface TwistRefusal extends TwistProblem {
  error: string;
}

/** The latest failure since the game was last changed. */
export interface TwistTrouble extends TwistProblem {
  /** How many ladder games the twists have failed in. */
  games: number;
  /** They failed in a final, which was called off, and no other has begun. */
  hasStoppedFinal: boolean;
}
