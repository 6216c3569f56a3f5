import type { JSX } from "preact";
import { leaveGame, playAgain } from "../../play/current-game.ts";
import type { Session } from "../../play/session.ts";
import { useFocus } from "../../ui/hooks.ts";

export function PausePanel({ session }: { session: Session }): JSX.Element {
  const resume = useFocus<HTMLButtonElement>();
  return (
    <div class="veil">
      <section class="panel narrow" role="dialog" aria-label="Paused">
        <h2>Paused</h2>
        <button ref={resume} class="button primary large" onClick={() => session.resume()}>
          Resume
        </button>
        <div class="button-row">
          <button class="button" onClick={playAgain}>
            Restart
          </button>
          <button class="button" onClick={leaveGame}>
            Leave
          </button>
        </div>
      </section>
    </div>
  );
}
