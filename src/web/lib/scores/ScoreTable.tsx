import type { JSX } from "preact";
import { LEADERBOARD_SIZE } from "../../../replays/leaderboard.ts";
import { Icon } from "../ui/Icon.tsx";
import { Table } from "../ui/Table.tsx";
import { formatDay, formatDuration } from "../util/format.ts";
import type { PlacedRow } from "./merge-rankings.ts";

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
    <Table class="linked" label={label}>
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
    </Table>
  );
}
