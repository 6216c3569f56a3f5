import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { firstTurnOf } from "../../../replays/past-game.ts";
import { isOutsideGame } from "../input/keys.ts";
import { useWindowEvent } from "../ui/hooks.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Select } from "../ui/Select.tsx";
import { Slider } from "../ui/Slider.tsx";
import { FORK } from "../ui/tool-icons.ts";
import { type PlaybackController, SPEEDS } from "./playback-controller.ts";
import "./playback-controls.css";

interface PlaybackControlsProps {
  playback: PlaybackController;
  names: readonly string[];
  /** Further controls, after the speed. */
  children?: ComponentChildren;
}

/** Play, step, scrub and speed, with each death marked along the way. */
export function PlaybackControls({
  playback,
  names,
  children,
}: PlaybackControlsProps): JSX.Element {
  const { turns } = playback.timeline;
  const first = firstTurnOf(playback.timeline);
  const turn = playback.turn.value;
  const isPlaying = playback.isPlaying.value;
  useWindowEvent("keydown", (event) => handleKey(event, playback));
  const marks = useMemo(() => <DeathMarks playback={playback} names={names} />, [playback]);

  return (
    <div class="playback-controls">
      <div class="playback-buttons">
        <IconButton
          icon="back"
          label="Step back"
          data-repeats
          onClick={() => playback.stepBy(-1)}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => playback.toggle()}
        />
        <IconButton
          icon="next"
          label="Step forward"
          data-repeats
          onClick={() => playback.stepBy(1)}
        />
      </div>
      <div class="scrubber">
        <Slider
          label="Turn"
          min={first}
          max={first + turns}
          value={first + turn}
          onSlide={(to) => playback.seek(to - first)}
        />
        {marks}
        <LossMarks playback={playback} names={names} />
      </div>
      <span class="turn-count" style={{ "--digits": String(first + turns).length }}>
        {first + turn} / {first + turns}
      </span>
      <Select
        label="Speed"
        value={playback.speed.value}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChoose={(speed) => (playback.speed.value = speed)}
      />
      {children}
    </div>
  );
}

/** One mark for each turn with a death in it. */
function DeathMarks({ playback, names }: PlaybackControlsProps): JSX.Element {
  const { turns, deaths } = playback.timeline;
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
            label={`${who.join(" and ")} ${who.length > 1 ? "die" : "dies"} on turn ${firstTurnOf(playback.timeline) + turn}`}
            onClick={() => playback.seek(turn)}
          />
        </span>
      ))}
    </>
  );
}

/** One mark for each turn on which a snake had its last way out. */
function LossMarks({ playback, names }: PlaybackControlsProps): JSX.Element {
  const first = firstTurnOf(playback.timeline);
  const losses = playback.losses.value;
  return (
    <>
      {[...new Set(losses.flatMap(({ lostAt }) => lostAt ?? []))].map((turn) => {
        const who = losses.filter(({ lostAt }) => lostAt === turn).map(({ seat }) => names[seat]);
        const at = (turn - first) / (playback.timeline.turns || 1);
        return (
          <span key={turn} class="loss-mark" style={{ "--at": at }}>
            <IconButton
              icon={FORK}
              label={`Why ${who.join(" and ")} lost: turn ${turn}`}
              onClick={() => playback.seek(turn - first)}
            />
          </span>
        );
      })}
    </>
  );
}

function handleKey(event: KeyboardEvent, playback: PlaybackController): void {
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  // Scrubbing leaves the focus on the slider, and the keys must mean the same there.
  const isOnScrubber = isOn(".scrubber input") && !(event.ctrlKey || event.metaKey || event.altKey);
  if ((isOutsideGame(event) && !isOnScrubber) || (event.code === "Space" && isOn("button, a")))
    return;
  const turn = playback.turn.peek();
  const { turns, deaths } = playback.timeline;
  const actions: Record<string, () => unknown> = {
    Space: () => event.repeat || playback.toggle(),
    ArrowLeft: () => playback.stepBy(-1),
    ArrowRight: () => playback.stepBy(1),
    PageUp: () => playback.seek(deaths.findLast((death) => death.turn < turn)?.turn ?? 0),
    PageDown: () => playback.seek(deaths.find((death) => death.turn > turn)?.turn ?? turns),
    Home: () => playback.seek(0),
    End: () => playback.seek(turns),
  };
  const action = actions[event.code];
  if (action) event.preventDefault();
  action?.();
}
