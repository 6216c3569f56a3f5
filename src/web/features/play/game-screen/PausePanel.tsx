import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFocus } from "../../../lib/ui/hooks.ts";
import { leaveGame, playAgain } from "../game/current-game.ts";
import type { Session } from "../game/session.ts";
import { ConfirmGiveUp } from "./ConfirmGiveUp.tsx";

export function PausePanel({ session }: { session: Session }): JSX.Element {
  const resume = useFocus<HTMLButtonElement>();
  const [isAsking, setIsAsking] = useState(false);
  const score = session.score.value;
  const wouldLose = session.hasLivingPeople && score > 0;
  return (
    <div class="backdrop">
      <section class="panel narrow" role="dialog" aria-label="Paused">
        <h2>Paused</h2>
        <button ref={resume} class="button primary large" onClick={() => session.resume()}>
          Resume
        </button>
        <div class="button-row">
          <button class="button" onClick={wouldLose ? () => setIsAsking(true) : playAgain}>
            Restart
          </button>
          <button class="button" onClick={leaveGame}>
            Leave
          </button>
        </div>
      </section>
      {isAsking && (
        <ConfirmGiveUp score={score} onGiveUp={playAgain} onClose={() => setIsAsking(false)} />
      )}
    </div>
  );
}
