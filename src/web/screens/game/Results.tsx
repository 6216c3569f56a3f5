import type { JSX } from "preact";
import { resultsOf } from "../../play/outcome.ts";
import type { Session } from "../../play/session.ts";
import { SeatSwatch } from "../../ui/GameBoard.tsx";

export function Results({ session: { match } }: { session: Session }): JSX.Element {
  const { showsTallies } = match.plan.setup.mode.presentation;
  return (
    <table class="scores" aria-label="The snakes">
      <thead>
        <tr>
          <th>Snake</th>
          {showsTallies && <th class="number">Gained</th>}
          {showsTallies && <th class="number">Lost</th>}
          <th class="number">Turns</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {resultsOf(match).map(({ seat, name, won, fate, gained, lost, turns, score }) => (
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
            <td class="number faint">{turns}</td>
            <td class="number points">{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
