/**
 * The data files beside a tournament's `report.html`. A page that is opened from a file can't
 * fetch, so each is a script that calls one function with its name and its data.
 */
import type { TournamentStanding } from "../arena/tournament/summary.ts";
import type { TwistInfo } from "../game/twists/twist-program.ts";

export const REPORT_FOLDER = "report";
export const REPORT_CALLBACK = "snakeyardData";

/** Holds a `ReportIndex`. */
export const INDEX_FILE = "index";
/** Holds every `ListedGame`. */
export const GAMES_FILE = "games";

/** Holds `{game, replay}` for a run of games. */
export function replaysFile(chunk: number): string {
  return `replays-${chunk}`;
}

/** All that a report shows of a finished tournament, but for its games. */
export interface ReportIndex {
  /** The mode's title. */
  mode: string;
  /** The format and the settings, in a sentence. */
  description: string;
  /** Only if there were any. */
  twists?: Pick<TwistInfo, "name" | "summary">[];
  date: string;
  games: number;
  /** Best first. */
  standings: TournamentStanding[];
  /** `beat[a][b]` counts the games in which standing `a` finished ahead of standing `b`. */
  beat: number[][];
  /** The number of the last game in each file of replays. None if no replays were kept. */
  chunkEnds: number[];
}
