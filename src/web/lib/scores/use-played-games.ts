import { useAsync } from "../browser/use-async.ts";
import { type SeatScore, withDatabase } from "../db/database.ts";
import { oneRowPerGame } from "./played-games.ts";
import { localScores, scoresRevision } from "./local-scores.ts";
import { localReplay } from "./stored-games.ts";

/** The games of this browser, oldest first, once they have been read. */
export function usePlayedGames(): SeatScore[] | undefined {
  return useAsync(
    async () => oneRowPerGame(await Promise.all((await localScores()).map(withDaily))),
    [scoresRevision.value],
  ).value;
}

/** Completes a score of the first release from its replay, once. */
async function withDaily(score: SeatScore): Promise<SeatScore> {
  if (score.daily !== undefined) return score;
  const completed = { ...score, daily: (await localReplay(score.id))?.daily ?? null };
  void withDatabase<unknown>((database) => database.put("scores", completed), null);
  return completed;
}
