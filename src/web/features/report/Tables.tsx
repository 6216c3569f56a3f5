import type { ComponentChildren, JSX } from "preact";
import type { TournamentStanding } from "../../../arena/tournament/summary.ts";
import { DEATH_CAUSES } from "../../../engine/types.ts";
import type { ReportIndex } from "../../../protocol/report.ts";
import { capitalised } from "../../../util/text.ts";
import { Table } from "../../lib/ui/Table.tsx";

/** A table of every pair grows with the square of the field, and nobody could read more. */
const MAX_PAIRED = 40;

export function ScrollingTable({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={label}>
      <Table>{children}</Table>
    </div>
  );
}

export function Ratings({ standings }: { standings: readonly TournamentStanding[] }): JSX.Element {
  const isSolo = standings[0]?.score !== undefined;
  const barOf = ({ rating, mu, scoreLow }: TournamentStanding): [number, number] => {
    const from = scoreLow ?? rating;
    return [from, 2 * mu - from];
  };
  const ends = standings.flatMap(barOf);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const share = (skill: number): number => (skill - low) / (high - low || 1);
  return (
    <ScrollingTable label="Standings">
      <thead>
        <tr>
          <th>#</th>
          <th>Bot</th>
          <th class="number">{isSolo ? "Mean score" : "Rating"}</th>
          <th class="skill">{isSolo ? "95% interval" : "Skill"}</th>
          <th class="number">Wins</th>
          <th class="number">Games</th>
          <th class="number">Faults</th>
        </tr>
      </thead>
      <tbody>
        {standings
          .map((one) => ({ ...one, bar: barOf(one) }))
          .map(({ name, rating, mu, bar: [from, to], wins, games, faults }, place) => (
            <tr key={name}>
              <td>{place + 1}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td class="number points">{rating.toFixed(1)}</td>
              <td class="skill">
                <div
                  class="error-bar"
                  role="img"
                  aria-label={`${mu.toFixed(1)}, give or take ${(mu - from).toFixed(1)}`}
                  style={{ "--from": share(from), "--to": share(to) }}
                />
              </td>
              <td class="number">{wins}</td>
              <td class="number">{games}</td>
              <td class="number">{faults}</td>
            </tr>
          ))}
      </tbody>
    </ScrollingTable>
  );
}

interface HeadToHeadProps {
  index: ReportIndex;
  onChoose: (bots: number[]) => void;
}

export function HeadToHead({ index: { standings, beat }, onChoose }: HeadToHeadProps): JSX.Element {
  const top = standings.slice(0, MAX_PAIRED);
  const cellOf = (row: number, column: number): JSX.Element | null => {
    const [won, lost] = [beat[row]?.[column] ?? 0, beat[column]?.[row] ?? 0];
    if (row === column || won + lost === 0) return null;
    return (
      <button class={won > lost ? "ahead" : ""} onClick={() => onChoose([row, column])}>
        {won}–{lost}
      </button>
    );
  };
  return (
    <ScrollingTable label="Head to head">
      {top.length < standings.length && <caption>The top {MAX_PAIRED}</caption>}
      <thead>
        <tr>
          <th>Bot</th>
          {top.map(({ name }) => (
            <th key={name} class="pair">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {top.map(({ name }, row) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {top.map((_, column) => (
              <td key={column} class="pair">
                {cellOf(row, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </ScrollingTable>
  );
}

export function Deaths({ standings }: { standings: readonly TournamentStanding[] }): JSX.Element {
  const causes = DEATH_CAUSES.filter((cause) => standings.some(({ deaths }) => deaths[cause]));
  if (causes.length === 0) return <p class="empty">No snake died.</p>;
  return (
    <ScrollingTable label="Causes of death">
      <thead>
        <tr>
          <th>Bot</th>
          {causes.map((cause) => (
            <th key={cause} class="number">
              {capitalised(cause)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name, deaths }) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {causes.map((cause) => (
              <td key={cause} class={deaths[cause] ? "number" : "number faint"}>
                {deaths[cause] ?? 0}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </ScrollingTable>
  );
}
