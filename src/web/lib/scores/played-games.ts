/** Scores are stored by seat, and History lists games. */
import { itemAt } from "../../../util/lists.ts";
import { allOf } from "../../../util/text.ts";
import type { SeatScore } from "../db/database.ts";
import type { PlacedRow } from "./merge-rankings.ts";

/** Daily games have options of their own, so they are not counted with their mode's. */
export const DAILY = "daily";

export function categoryOf({ daily, mode }: SeatScore): string {
  return daily ? DAILY : mode;
}

/**
 * One row for each game, oldest first, with its people's names and the best of their scores. A
 * game that was only watched is there by its best bot.
 */
export function oneRowPerGame(scores: readonly SeatScore[]): SeatScore[] {
  const games = new Map<string, SeatScore[]>();
  for (const score of scores) games.set(score.id, [...(games.get(score.id) ?? []), score]);
  return [...games.values()]
    .map((seats) => {
      const people = seats.filter(({ human }) => human);
      const best = itemAt(
        (people.length > 0 ? people : seats).toSorted((a, b) => b.score - a.score),
        0,
      );
      return {
        ...best,
        name: allOf(people.map(({ name }) => name)) || best.name,
        durationMs: Math.max(...seats.map(({ durationMs }) => durationMs)),
      };
    })
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** Numbers the games from the first that was played, and lists the newest first. */
export function newestFirst(games: readonly SeatScore[]): PlacedRow[] {
  return games.map((row, index) => ({ row, place: index + 1, note: row.twists })).reverse();
}
