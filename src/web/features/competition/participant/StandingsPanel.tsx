import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Table } from "../../../lib/ui/Table.tsx";
import { competition } from "../shared/live-competition.ts";
import { me } from "./entry-sync.ts";

const LEADERS = 3;

/** The leaders and one's own neighbours, which fit the panel. The rest come when asked for. */
export function StandingsPanel(): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const standings = competition.value?.standings ?? [];
  if (standings.length === 0) return <p class="empty">No bot is playing yet. Be the first.</p>;
  const own = standings.findIndex(({ id }) => id === me.value?.id);
  const rows = [...standings.entries()].filter(
    ([index]) => showsAll || index < LEADERS || Math.abs(index - own) <= 1,
  );
  return (
    <div class="rows">
      <Table label="Standings">
        <thead>
          <tr>
            <th>#</th>
            <th>Who</th>
            <th class="number">Version</th>
            <th class="number">Games</th>
            <th class="number">
              {competition.value?.settings.seats === 1 ? "Mean score" : "Points"}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([index, { id, name, version, games, points, isProvisional, isBenchmark }]) => (
            <tr key={id} aria-current={index === own || undefined}>
              <td>{index + 1}</td>
              <td class="who">
                <div>
                  <bdi>{name}</bdi>
                  {index === own && <small class="tag">You</small>}
                  {isBenchmark && <small class="faint">built in</small>}
                  {isProvisional && <small class="faint">provisional</small>}
                </div>
              </td>
              <td class="number">{version}</td>
              <td class="number">{games}</td>
              <td class="number points">{points}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {rows.length < standings.length && (
        <button class="button" onClick={() => setShowsAll(true)}>
          Show all {standings.length}
        </button>
      )}
    </div>
  );
}
