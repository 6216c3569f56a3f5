import type { JSX } from "preact";
import { DIRECTIONS } from "../../../../engine/types.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { pressDirection } from "../controls/steering.ts";
import type { Session } from "../game/session.ts";

/** Four buttons for those who would rather tap than swipe. */
export function TouchPad({ session }: { session: Session }): JSX.Element {
  return (
    <div class="touch-pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          class={direction}
          aria-label={`Steer ${direction}`}
          tabIndex={-1}
          // On the way down, since a click would come only when the finger lifts.
          onPointerDown={(event) => {
            event.preventDefault();
            pressDirection(session, 0, direction);
          }}
        >
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
