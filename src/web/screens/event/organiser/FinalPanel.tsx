import type { JSX } from "preact";
import { counted } from "../../../../engine/input-error.ts";
import { FINAL_SPEEDS, type FinalControls } from "../../../../protocol/event/organiser.ts";
import type { Final } from "../../../../protocol/event/room.ts";
import { formatDuration } from "../../../format.ts";
import { Bracket } from "../parts/Bracket.tsx";
import { Podium } from "../parts/Podium.tsx";
import { presentMatch, presentRound } from "../parts/rounds.ts";
import { GraveButton, Toggle, useAction } from "./Action.tsx";
import { FinalPlanForm } from "./FinalPlanForm.tsx";
import { order } from "./office.ts";
import type { PanelProps } from "./panel.ts";

const SPEEDS = [FINAL_SPEEDS.min, 0.5, 1, 1.5, 2, 3, 4, 8, 16, 32, FINAL_SPEEDS.max];

export function FinalPanel({ room, overview }: PanelProps): JSX.Element {
  const { final } = room;
  if (!final) return <FinalPlanForm standings={room.standings} />;
  return (
    <div class="host-columns host-final">
      <section>
        {final.stage === "preparing" && (
          <>
            <h2>Getting ready…</h2>
            <p>The games are played in secret first: {overview.final?.games ?? 0} so far.</p>
          </>
        )}
        {final.stage === "revealing" && overview.final && (
          <Remote final={final} controls={overview.final} />
        )}
        {final.stage === "over" && (
          <>
            <h2>The final is over</h2>
            <p>
              The podium is on the projector. Take the results home from <i>Results</i>.
            </p>
          </>
        )}
        <GraveButton label="Call off the final" work={() => order("DELETE", "/final")}>
          Its results are dropped, and the ladder goes on. You can start another.
        </GraveButton>
      </section>
      <div class="host-stage">
        {final.stage === "over" ? <Podium podium={final.podium} /> : <Bracket final={final} />}
      </div>
    </div>
  );
}

function Remote({ final, controls }: { final: Final; controls: FinalControls }): JSX.Element {
  const { run, problem } = useAction();
  const [first, second] = presentMatch(final)?.sides ?? [];
  // The host picks a speed of its own to fit the minutes.
  const speeds = [...new Set([...SPEEDS, controls.speed])].sort((a, b) => a - b);
  return (
    <>
      <h2>{final.rounds[presentRound(final)]?.name}</h2>
      <p role="status">
        {final.showing ? "Showing" : "Next"}: <bdi>{first?.name}</bdi> against{" "}
        <bdi>{second?.name}</bdi>
      </p>
      <button
        class="button primary large"
        onClick={() => run(() => order("POST", "/final/next-game"))}
      >
        {final.showing ? "Skip to the next game" : "Show the next game"}
      </button>
      <Toggle
        label="Play on by itself"
        help="Each game follows the last."
        isOn={controls.isAutomatic}
        change={(isAutomatic) => order("PATCH", "/final", { isAutomatic })}
      />
      <label class="setting">
        Speed
        <select
          value={controls.speed}
          onChange={({ currentTarget: { value } }) =>
            run(() => order("PATCH", "/final", { speed: Number(value) }))
          }
        >
          {speeds.map((speed) => (
            <option key={speed} value={speed}>
              {Number(speed.toFixed(2))}×
            </option>
          ))}
        </select>
      </label>
      <p class="faint">
        {counted(controls.games, "game")} to go: {formatDuration(controls.remainingMs)} at this
        speed.
      </p>
      {problem}
      <GraveButton label="Settle this round" work={() => order("POST", "/final/settle-round")}>
        All its results appear at once, and its remaining games are not shown.
      </GraveButton>
    </>
  );
}
