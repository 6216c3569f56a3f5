import type { JSX } from "preact";
import type { Session } from "../../play/session.ts";
import { useFocus } from "../../ui/hooks.ts";
import type { GameActions } from "./actions.ts";

export function PausePanel({
  session,
  ...actions
}: GameActions & { session: Session }): JSX.Element {
  const resume = useFocus<HTMLButtonElement>();
  return (
    <div class="veil">
      <section class="panel narrow" role="dialog" aria-label="Paused">
        <h2>Paused</h2>
        <button ref={resume} class="button primary large" onClick={() => session.resume()}>
          Resume
        </button>
        <div class="panel-actions">
          <button class="button" onClick={actions.onPlayAgain}>
            Restart
          </button>
          <button class="button" onClick={actions.onLeave}>
            Quit
          </button>
        </div>
      </section>
    </div>
  );
}
