/**
 * The data files beside a tournament's `report.html`. A page that is opened from a file can't
 * fetch, so each is a script that calls one function with its name and its data.
 */
import type { TournamentSummary } from "../arena/tournament/summary.ts";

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

export interface ReportIndex extends Omit<TournamentSummary, "list"> {
  /** The number of the last game in each file of replays. None if no replays were kept. */
  chunkEnds: number[];
}
