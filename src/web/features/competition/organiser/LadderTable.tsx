import type { JSX } from "preact";
import type { LadderStanding } from "../../../../protocol/competition/public.ts";
import { Table } from "../../../lib/ui/Table.tsx";

interface LadderTableProps {
  label: string;
  standings: readonly LadderStanding[];
  seats: number;
}

export function LadderTable({ label, standings, seats }: LadderTableProps): JSX.Element {
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Name</th>
          <th class="number">Games</th>
          <th class="number">{seats === 1 ? "Mean score" : "Points"}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, name, games, points, isProvisional, isBenchmark }, index) => (
          <tr key={id}>
            <td class="number">{index + 1}</td>
            <td class="who">
              <div>
                <bdi>{name}</bdi>
                {isBenchmark && <small class="host-note">built in</small>}
                {isProvisional && <small class="host-note">provisional</small>}
              </div>
            </td>
            <td class="number">{games}</td>
            <td class="number points">{points}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
