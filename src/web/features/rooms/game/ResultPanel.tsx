import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOut } from "../../../../game/is-out.ts";
import type { RoomResult, RoomState } from "../../../../protocol/rooms/state.ts";
import { causeOfDeath } from "../../../lib/game-view/cause-of-death.ts";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import "../../../lib/game-view/panels.css";
import { headlineOf, placeIn, ResultTable } from "../Results.tsx";
import type { RoomConnection } from "../room-connection.ts";
import { StartButton } from "../StartButton.tsx";

interface ResultPanelProps {
  connection: RoomConnection;
  state: RoomState;
  result: RoomResult;
  delayMs: number;
  onDismiss: () => void;
}

export function ResultPanel({
  connection,
  state,
  result,
  delayMs,
  onDismiss,
}: ResultPanelProps): JSX.Element | null {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(true), delayMs);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  const { member, game } = connection.client;
  const own = result.rows.find((row) => row.member === member);
  const snake = own && game?.confirmed.position.snakes[own.seat];
  const fate =
    game &&
    own &&
    snake &&
    isOut(snake) &&
    causeOfDeath(game.confirmed.position, own.seat, game.names, true);
  return (
    <div class="backdrop">
      <section class="panel" role="dialog" aria-label="The result">
        <div class="result-text" role="alert">
          <h2 dir="auto">{headlineOf(result, member)}</h2>
          {fate && <p class="lead">You {fate}.</p>}
          {own && !own.hasWon && (
            <p class="lead">
              You scored {own.score}, which is place {placeIn(result, own)} of {result.rows.length}.
            </p>
          )}
        </div>
        <ErrorText error={state.problem} />
        <div class="panel-tables" tabIndex={0} role="group" aria-label="Tables">
          <ResultTable state={state} result={result} member={member} />
        </div>
        <div class="panel-actions">
          <StartButton connection={connection} state={state} label="Play again" />
          {connection.ticket && (
            <button class="button" onClick={onDismiss}>
              Back to the room
            </button>
          )}
        </div>
      </section>
    </div>
  );
}
