/** The routes for scores and replays. A client retries only network errors, 429 and 5xx. */
import type { ScoreRow } from "../replays/leaderboard.ts";

export const SCORES_PATH = "/api/scores";
/** Add a slash and a game's id. */
export const REPLAYS_PATH = "/api/replays";

export const MAX_POSTED_BYTES = 2 * 1024 * 1024;
export const MAX_POSTED_TURNS = 200_000;

/** The answer to `POST /api/scores`, whose body is a replay. The game is on disk by then. */
export interface ScoreReceipt {
  id: string;
  /** The place, from 1, of the game's best person. Null if the game has no ranked seat. */
  rank: number | null;
}

/** The query of `GET /api/scores`. */
export interface LeaderboardQuery {
  mode: string;
  /** From `boardKey`. By default, that of the mode's default setup. */
  board?: string;
}

/** The answer to `GET /api/scores`, best first. */
export type LeaderboardResponse = ScoreRow[];
