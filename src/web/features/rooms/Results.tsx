/** How the last game went, and all of them together. */
import type { JSX } from "preact";
import type { ResultRow, RoomResult, RoomState } from "../../../protocol/rooms/state.ts";
import { allOf } from "../../../util/text.ts";
import { SeatSwatch } from "../../lib/game-view/GameBoard.tsx";
import { Table } from "../../lib/ui/Table.tsx";

/** More winners than this are counted, and not named. */
const MAX_NAMED = 3;

export function headlineOf({ rows }: RoomResult, member: number | null): string {
  const winners = rows.filter(({ hasWon }) => hasWon);
  const [first] = winners;
  if (!first) return "Nobody wins";
  if (winners.length === 1) return first.member === member ? "You win!" : `${first.name} wins!`;
  return `${winners.length > MAX_NAMED ? `${winners.length} snakes` : allOf(winners.map(({ name }) => name))} tie!`;
}

/** Counted from 1. Equal rows share a place. */
export function placeIn({ rows }: RoomResult, { score, hasWon }: ResultRow): number {
  return 1 + rows.findIndex((row) => row.score === score && row.hasWon === hasWon);
}

interface ResultTableProps {
  state: RoomState;
  result: RoomResult;
  member: number | null;
}

export function ResultTable({ state, result: { rows }, member }: ResultTableProps): JSX.Element {
  const hasCutOffs = rows.some(({ cutOffs }) => cutOffs !== undefined);
  const hasTally = state.members.some(({ tally }) => tally.games > 1);
  const winsOf = (id?: number): number | undefined =>
    state.members.find((one) => one.id === id)?.tally.wins;
  return (
    <Table label="The last game">
      <thead>
        <tr>
          <th>Snake</th>
          {hasTally && <th class="number">Wins</th>}
          {hasCutOffs && <th class="number">Cut-offs</th>}
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.seat} aria-current={row.member === member || undefined}>
            <td class="who">
              <div>
                <SeatSwatch seat={row.seat} />
                <bdi>{row.name}</bdi>
                {row.hasWon && <small class="tag">Winner</small>}
              </div>
            </td>
            {hasTally && <td class="number faint">{winsOf(row.member)}</td>}
            {hasCutOffs && <td class="number faint">{row.cutOffs}</td>}
            <td class="number points">{row.score}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function TallyTable({ state, member }: Omit<ResultTableProps, "result">): JSX.Element {
  const rows = state.members
    .filter(({ tally }) => tally.games > 0)
    .sort(({ tally: a }, { tally: b }) => b.wins - a.wins || b.points - a.points);
  return (
    <Table label="All games">
      <thead>
        <tr>
          <th>Player</th>
          <th class="number">Games</th>
          <th class="number">Points</th>
          <th class="number">Wins</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, tally }) => (
          <tr key={id} aria-current={id === member || undefined}>
            <td class="who">
              <div>
                <bdi>{name}</bdi>
              </div>
            </td>
            <td class="number faint">{tally.games}</td>
            <td class="number faint">{tally.points}</td>
            <td class="number points">{tally.wins}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
