/** One leaderboard out of this browser's games and the server's. */
import { bestFirst, LEADERBOARD_SIZE, type ScoreRow } from "../../../replays/leaderboard.ts";

export interface PlacedRow {
  /** Shown under the name. */
  note?: string;
  row: ScoreRow;
  /** Counted from 1. Null if all that is known is that the server's list ends above it. */
  place: number | null;
}

/**
 * @param remote The server's best, which may not be all that it has.
 * @param ranks By a game's id, the place that the server gave its best person.
 */
export function mergeRankings(
  local: readonly ScoreRow[],
  remote: readonly ScoreRow[],
  ranks: ReadonlyMap<string, number | null>,
): PlacedRow[] {
  const ours = new Set(local.map(({ id }) => id));
  const rows = [...local, ...remote.filter(({ id }) => !ours.has(id))].sort(bestFirst);
  const last = remote[LEADERBOARD_SIZE - 1];
  return rows.map((row, index) => {
    if (!last || bestFirst(row, last) <= 0) return { row, place: index + 1 };
    const isBestOfGame = rows.find(({ id }) => id === row.id) === row;
    return { row, place: isBestOfGame ? (ranks.get(row.id) ?? null) : null };
  });
}
