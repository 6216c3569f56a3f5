import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isForeign } from "../../input/keys.ts";
import { useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { type Projector, SPEEDS } from "./projector.ts";
import { firstTurnOf } from "./timeline.ts";
import "./transport.css";

interface TransportProps {
  projector: Projector;
  names: readonly string[];
  /** Further controls, after the speed. */
  children?: ComponentChildren;
}

/** Play, step, scrub and speed, with each death marked along the way. */
export function Transport({ projector, names, children }: TransportProps): JSX.Element {
  const { turns } = projector.timeline;
  const first = firstTurnOf(projector.timeline);
  const turn = projector.turn.value;
  const isPlaying = projector.isPlaying.value;
  useWindowEvent("keydown", (event) => handleKey(event, projector));
  const marks = useMemo(() => <DeathMarks projector={projector} names={names} />, [projector]);

  return (
    <div class="transport">
      <div class="transport-buttons">
        <IconButton icon="back" label="Step back" onClick={() => projector.stepBy(-1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => projector.toggle()}
        />
        <IconButton icon="next" label="Step forward" onClick={() => projector.stepBy(1)} />
      </div>
      <div class="scrubber">
        <Slider
          label="Turn"
          min={first}
          max={first + turns}
          value={first + turn}
          onSlide={(to) => projector.seek(to - first)}
        />
        {marks}
      </div>
      <span class="turn-count" style={{ "--digits": String(first + turns).length }}>
        {first + turn} / {first + turns}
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
  );
}

/** One mark for each turn with a death in it. */
function DeathMarks({ projector, names }: TransportProps): JSX.Element {
  const { turns, deaths } = projector.timeline;
  const victims = new Map<number, string[]>();
  for (const { turn, seat } of deaths) {
    victims.set(turn, [...(victims.get(turn) ?? []), names[seat] ?? "An enemy"]);
  }
  return (
    <>
      {[...victims].map(([turn, who]) => (
        <span key={turn} class="death-mark" style={{ "--at": turn / turns }}>
          <IconButton
            icon="close"
            label={`${who.join(" and ")} ${who.length > 1 ? "die" : "dies"} on turn ${firstTurnOf(projector.timeline) + turn}`}
            onClick={() => projector.seek(turn)}
          />
        </span>
      ))}
    </>
  );
}

function handleKey(event: KeyboardEvent, projector: Projector): void {
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  // Scrubbing leaves the focus on the slider, and the keys must mean the same there.
  const isOnScrubber = isOn(".scrubber input") && !(event.ctrlKey || event.metaKey || event.altKey);
  if ((isForeign(event) && !isOnScrubber) || (event.code === "Space" && isOn("button, a"))) return;
  const turn = projector.turn.peek();
  const { turns, deaths } = projector.timeline;
  const actions: Record<string, () => unknown> = {
    Space: () => event.repeat || projector.toggle(),
    ArrowLeft: () => projector.stepBy(-1),
    ArrowRight: () => projector.stepBy(1),
    PageUp: () => projector.seek(deaths.findLast((death) => death.turn < turn)?.turn ?? 0),
    PageDown: () => projector.seek(deaths.find((death) => death.turn > turn)?.turn ?? turns),
    Home: () => projector.seek(0),
    End: () => projector.seek(turns),
  };
  const action = actions[event.code];
  if (action) event.preventDefault();
  action?.();
}
