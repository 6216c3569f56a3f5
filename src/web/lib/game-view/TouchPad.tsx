import type { JSX } from "preact";
import { type Direction, DIRECTIONS } from "../../../engine/types.ts";
import { Icon } from "../ui/Icon.tsx";
import "./touch-pad.css";

/** Four buttons for those who would rather tap than swipe. */
export function TouchPad({ onSteer }: { onSteer: (toward: Direction) => void }): JSX.Element {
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
            onSteer(direction);
          }}
        >
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
