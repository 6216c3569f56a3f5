/** The id and the scores of a replay whose setup has yet to be resolved. */
import { resolveSetup } from "../game/setup.ts";
import { gameId, gameScores, type Score } from "./leaderboard.ts";
import type { Replay } from "./replay.ts";

export function replayId(replay: Replay): string {
  return gameId(replay, resolveSetup(replay.setup));
}

export function scoresOf(replay: Replay): Score[] {
  return gameScores(replay, resolveSetup(replay.setup));
}
