import { useEffect, useState } from "preact/hooks";
import { type SeatScore, withDatabase } from "../db/database.ts";
import { oneRowPerGame } from "./played-games.ts";
import { localReplay, localScores, scoresRevision } from "./stored-games.ts";

/** The games of this browser, oldest first, or null while they load. */
export function usePlayed(): SeatScore[] | null {
  const [games, setGames] = useState<SeatScore[] | null>(null);
  useEffect(() => {
    void localScores()
      .then((scores) => Promise.all(scores.map(withDaily)))
      .then((scores) => setGames(oneRowPerGame(scores)));
  }, [scoresRevision.value]);
  return games;
}

/** Completes a score of the first release from its replay, once. */
async function withDaily(score: SeatScore): Promise<SeatScore> {
  if (score.daily !== undefined) return score;
  const completed = { ...score, daily: (await localReplay(score.id))?.daily ?? null };
  void withDatabase<unknown>((database) => database.put("scores", completed), null);
  return completed;
}
