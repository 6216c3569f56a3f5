import type { ComponentChildren, JSX } from "preact";
import { isForeign } from "../../input/keys.ts";
import { useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { type Projector, SPEEDS } from "./projector.ts";

interface TransportProps {
  projector: Projector;
  names: readonly string[];
  /** Further controls, after the speed. */
  children?: ComponentChildren;
}

/** Play, step, scrub and speed, with each death marked along the way. */
export function Transport({ projector, names, children }: TransportProps): JSX.Element {
  const { turns, deaths } = projector.timeline;
  const turn = projector.turn.value;
  const isPlaying = projector.isPlaying.value;
  useWindowEvent("keydown", (event) => handleKey(event, projector));

  return (
    <div class="transport">
      <div class="scrubber">
        {deaths.map((death) => {
          const label = `${names[death.seat] ?? "An enemy"} dies on turn ${death.turn}`;
          return (
            <span
              key={death.seat}
              class="death-mark"
              role="img"
              aria-label={label}
              title={label}
              style={{ "--at": death.turn / turns }}
              onClick={() => projector.seek(death.turn)}
            />
          );
        })}
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={turns}
          value={turn}
          onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="transport-buttons">
        <IconButton icon="back" label="Step back" onClick={() => projector.seek(turn - 1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => projector.toggle()}
        />
        <IconButton icon="next" label="Step forward" onClick={() => projector.seek(turn + 1)} />
        <span class="turn-count">
          {turn} / {turns}
        </span>
        <select
          aria-label="Speed"
          value={projector.speed.value}
          onChange={(event) => (projector.speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {children}
      </div>
    </div>
  );
}

function handleKey(event: KeyboardEvent, projector: Projector): void {
  const isOnButton = event.target instanceof Element && event.target.matches("button, a");
  if (isForeign(event) || (event.code === "Space" && isOnButton)) return;
  const turn = projector.turn.peek();
  const { turns, deaths } = projector.timeline;
  const actions: Record<string, () => void> = {
    Space: () => projector.toggle(),
    ArrowLeft: () => projector.seek(turn - 1),
    ArrowRight: () => projector.seek(turn + 1),
    PageUp: () => projector.seek(deaths.findLast((death) => death.turn < turn)?.turn ?? 0),
    PageDown: () => projector.seek(deaths.find((death) => death.turn > turn)?.turn ?? turns),
    Home: () => projector.seek(0),
    End: () => projector.seek(turns),
  };
  const action = actions[event.code];
  if (action) event.preventDefault();
  action?.();
}
