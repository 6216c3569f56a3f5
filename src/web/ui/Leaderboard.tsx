import type { JSX } from "preact";
import type { ScoreRow } from "../../replays/scores.ts";
import { formatDay, formatDuration } from "../format.ts";
import { Icon } from "./Icon.tsx";

interface LeaderboardProps {
  /** Best first. Null while they load. */
  rows: readonly ScoreRow[] | null;
  shown: number;
  /** The id of a game to mark. It is shown even if it is further down. */
  marked?: string;
}

export function Leaderboard({ rows, shown, marked }: LeaderboardProps): JSX.Element | null {
  if (!rows) return null;
  if (rows.length === 0) return <p class="empty">No scores yet. The first one is the record.</p>;
  const places = rows
    .map((row, index) => ({ row, place: index + 1 }))
    .filter(({ row, place }) => place <= shown || row.id === marked);
  return <ScoreTable label="Leaderboard" places={places} marked={marked} />;
}

export function replayHash(id: string): string {
  return `#/replay?id=${id}`;
}

interface ScoreTableProps {
  label: string;
  places: readonly { row: ScoreRow; place: number }[];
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
        {places.map(({ row, place }) => (
          <tr key={place} aria-current={row.id === marked || undefined}>
            <td>{place}</td>
            <td class="who">
              <a href={replayHash(row.id)} title="Watch this game">
                <Icon name="replay" />
                <bdi>{row.name}</bdi>
                {row.id === marked && <small class="tag">This game</small>}
              </a>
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
