import type { DeathCause } from "../../engine/types.ts";

export interface TournamentStanding {
  name: string;
  /** OpenSkill's mu − 3·sigma. */
  rating: number;
  mu: number;
  sigma: number;
  wins: number;
  games: number;
  faults: number;
  /** How often it died of each cause. */
  deaths: Partial<Record<DeathCause, number>>;
  /** Why it could not play, if it is broken. */
  problem?: string;
}

export interface ListedGame {
  /** Its number in the tournament, from 1. */
  game: number;
  /** Such as "Semi-final", where the format has rounds. */
  round?: string;
  /** By seat: the bot's index in the standings. */
  bots: number[];
  /** Seats. */
  winners: number[];
  scores: number[];
  turns: number;
}

/** All that a report shows of a finished tournament. */
export interface TournamentSummary {
  /** The mode's title. */
  mode: string;
  /** The format and the settings, in a sentence. */
  description: string;
  date: string;
  games: number;
  /** Best first. */
  standings: TournamentStanding[];
  /** `beat[a][b]` counts the games in which standing `a` finished ahead of standing `b`. */
  beat: number[][];
  /** Every game, in order. It is read once, and need not be held in memory. */
  list: AsyncIterable<ListedGame> | Iterable<ListedGame>;
}
