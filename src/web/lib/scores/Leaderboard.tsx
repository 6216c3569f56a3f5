import type { JSX } from "preact";
import { LEADERBOARD_SIZE } from "../../../replays/leaderboard.ts";
import { Icon } from "../ui/Icon.tsx";
import { formatDay, formatDuration } from "../util/format.ts";
import type { PlacedRow } from "./merge-rankings.ts";
import type { LeaderboardState } from "./use-leaderboard.ts";

interface LeaderboardProps {
  /** Null while it loads. */
  ranking: LeaderboardState | null;
  shown: number;
  /** The id of a game to mark. It is shown even if it is further down. */
  marked?: string;
}

export function Leaderboard({ ranking, shown, marked }: LeaderboardProps): JSX.Element | null {
  if (!ranking) return null;
  const places = ranking.places.filter(({ row }, index) => index < shown || row.id === marked);
  return (
    <>
      {places.length > 0 ? (
        <ScoreTable label="Leaderboard" places={places} marked={marked} />
      ) : (
        ranking.status === "complete" && (
          <p class="empty">No scores yet. The first one is the record.</p>
        )
      )}
      {ranking.status === "unreachable" && (
        <p class="empty">The server can't be reached, so scores may be missing.</p>
      )}
    </>
  );
}

export function replayHash(id: string): string {
  return `#/replay?id=${id}`;
}

interface ScoreTableProps {
  label: string;
  places: readonly PlacedRow[];
  marked?: string;
}

/** Each row opens its game's replay. */
export function ScoreTable({ label, places, marked }: ScoreTableProps): JSX.Element {
  return (
    <table class="scores linked" aria-label={label}>
      <thead>
        <tr>
          <th>#</th>
          <th>Who</th>
          <th class="number">Date</th>
          <th class="number">Time</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {places.map(({ row, place, note }, index) => (
          <tr key={index} aria-current={row.id === marked || undefined}>
            <td>{place ?? `>${LEADERBOARD_SIZE}`}</td>
            <td class="who">
              <a href={replayHash(row.id)} title="Watch this game">
                <Icon name="replay" />
                <bdi>{row.name}</bdi>
                {row.id === marked && <small class="tag">This game</small>}
              </a>
              {note && <small class="faint">{note}</small>}
            </td>
            <td class="number faint">
              <time dateTime={row.date}>{formatDay(row.date)}</time>
            </td>
            <td class="number faint">{formatDuration(row.durationMs)}</td>
            <td class="number points">{row.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
