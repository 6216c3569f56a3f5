import type { JSX } from "preact";
import { itemAt } from "../../../engine/lists.ts";
import { fateOf } from "../../play/outcome.ts";
import type { Session } from "../../play/session.ts";
import { SeatSwatch } from "../../ui/GameBoard.tsx";

/** How each of several snakes did, winners first. */
export function Results({ session: { match } }: { session: Session }): JSX.Element {
  const { position } = match.scene;
  const names = match.plan.participants.map(({ name }) => name);
  const { showsTallies } = match.plan.setup.mode.presentation;
  const results = match.tallies
    .map((tally, seat) => ({
      ...tally,
      seat,
      snake: itemAt(position.snakes, seat),
      won: position.winners.includes(seat),
      survived: tally.diedOnTurn === null ? position.turn : tally.diedOnTurn - 1,
    }))
    .sort((a, b) => +b.won - +a.won || b.snake.score - a.snake.score || b.survived - a.survived);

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
        {results.map(({ seat, snake, won, gained, lost, survived }) => (
          <tr key={seat}>
            <td class="who">
              <div>
                <SeatSwatch seat={seat} />
                <bdi>{names[seat]}</bdi>
                {won && <small class="tag">Winner</small>}
              </div>
              {snake.death && <small class="faint">{fateOf(snake, position, names)}</small>}
            </td>
            {showsTallies && <td class="number faint">{gained}</td>}
            {showsTallies && <td class="number faint">{lost}</td>}
            <td class="number faint">{survived}</td>
            <td class="number points">{snake.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
