import type { GameEvent } from "../../../../engine/types.ts";

/** What happened to one snake over a whole game. */
export interface Tally {
  readonly startScore: number;
  gained: number;
  /** The step on which it died, if it did. */
  diedOnTurn: number | null;
}

export function addToTallies(tallies: Tally[], events: readonly GameEvent[], turn: number): void {
  for (const { type, snake, points = 0 } of events) {
    const tally = tallies[snake];
    if (!tally) continue;
    if (points > 0) tally.gained += points;
    if (type === "died") tally.diedOnTurn = turn;
  }
}
