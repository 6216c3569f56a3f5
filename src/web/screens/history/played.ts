import { useEffect, useState } from "preact/hooks";
import type { SeatScore } from "../../storage/database.ts";
import { localScores, scoresRevision } from "../../storage/games.ts";

/**
 * The scores of people in this browser, oldest first, or null while they load. A game that was
 * only watched is there by its best bot.
 */
export function usePlayed(): SeatScore[] | null {
  const [scores, setScores] = useState<SeatScore[] | null>(null);
  useEffect(() => {
    void localScores().then((all) => setScores(oneForEachPerson(all)));
  }, [scoresRevision.value]);
  return scores;
}

function oneForEachPerson(scores: SeatScore[]): SeatScore[] {
  const listed = new Set(scores.filter(({ human }) => human).map(({ id }) => id));
  return scores
    .sort((a, b) => b.score - a.score)
    .filter(({ id, human }) => human || (!listed.has(id) && listed.add(id)))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** Numbers the games from the first that was played, and lists the newest first. */
export function newestFirst(scores: readonly SeatScore[]): { row: SeatScore; place: number }[] {
  return scores.map((row, index) => ({ row, place: index + 1 })).reverse();
}
