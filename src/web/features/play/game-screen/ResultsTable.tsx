import type { JSX } from "preact";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { Table } from "../../../lib/ui/Table.tsx";
import { resultsOf } from "../game/result-text.ts";
import type { Session } from "../game/session.ts";

export function ResultsTable({ session: { match } }: { session: Session }): JSX.Element {
  const { showsTallies } = match.plan.setup.mode.presentation;
  const results = resultsOf(match);
  return (
    <Table label="The snakes">
      <thead>
        <tr>
          <th>Snake</th>
          {showsTallies && <th class="number">Gained</th>}
          {showsTallies && <th class="number">Lost</th>}
          <th class="number">{results[0]?.cutOffs === undefined ? "Turns" : "Cut-offs"}</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ seat, cutOffs, name, won, fate, gained, lost, turns, score }) => (
          <tr key={seat}>
            <td class="who">
              <div>
                <SeatSwatch seat={seat} />
                <bdi>{name}</bdi>
                {won && <small class="tag">Winner</small>}
              </div>
              {fate && <small class="faint">{fate}</small>}
            </td>
            {showsTallies && <td class="number faint">{gained}</td>}
            {showsTallies && <td class="number faint">{lost}</td>}
            <td class="number faint">{cutOffs ?? turns}</td>
            <td class="number points">{score}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
