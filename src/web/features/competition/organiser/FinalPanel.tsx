import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  FINAL_SPEEDS,
  type FinalControls,
  type FinalPlan,
  type OrganiserOverview,
} from "../../../../protocol/competition/organiser.ts";
import type { Final } from "../../../../protocol/competition/public.ts";
import { counted } from "../../../../util/text.ts";
import { Select } from "../../../lib/ui/Select.tsx";
import { formatDuration } from "../../../lib/util/format.ts";
import { currentMatch, currentRound, unrevealedGame } from "../shared/rounds.ts";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { ConfirmButton } from "./ConfirmButton.tsx";
import { FinalPlanForm } from "./FinalPlanForm.tsx";
import { FinalRecord } from "./FinalRecord.tsx";
import { type PanelProps, refreshOverview, sendChange } from "./organiser-api.ts";
import { settlingTime } from "./settling-time.ts";
import { Toggle } from "./Toggle.tsx";

const SPEEDS = [FINAL_SPEEDS.min, 0.5, 1, 1.5, 2, 3, 4, 8, 16, 32, FINAL_SPEEDS.max];

export function FinalPanel({ competition, overview }: PanelProps): JSX.Element {
  const { final } = competition;
  const plan = overview.plannedFinal;
  if (!final && plan) return <Settling plan={plan} overview={overview} />;
  if (!final) return <FinalPlanForm competition={competition} overview={overview} />;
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
          <RevealControls final={final} controls={overview.final} />
        )}
        {final.stage === "over" && (
          <>
            <h2>The final is over</h2>
            <p>
              The podium is on the projector. Take the results home from <i>Results</i>.
            </p>
          </>
        )}
        <ShowAgain final={final} />
        <ConfirmButton label="Call off the final" work={() => sendChange("DELETE", "/final")}>
          Its results are dropped, and the ladder goes on. You can start another.
        </ConfirmButton>
      </section>
      <FinalRecord final={final} />
    </div>
  );
}

interface SettlingProps {
  plan: Required<FinalPlan>;
  overview: OrganiserOverview;
}

function Settling({ plan, overview }: SettlingProps): JSX.Element {
  const { run, problem } = useAction();
  const games = overview.gamesToSettle[plan.finalists] ?? 0;
  return (
    <div class="host-stack">
      <h2>Settling the ladder…</h2>
      <p>
        Submissions are closed. The final starts by itself
        {games > 0 ? ` in ${settlingTime(games, overview.msPerGame)}` : " now"}.
      </p>
      {problem}
      <div class="host-buttons">
        <ConfirmButton
          label="Start now"
          work={() => sendChange("POST", "/final", { ...plan, settlesFirst: false })}
        >
          The ladder stops as it stands, which leaves some places to luck.
        </ConfirmButton>
        <button class="button" onClick={() => run(() => sendChange("DELETE", "/final"))}>
          Open submissions again
        </button>
      </div>
    </div>
  );
}

function ShowAgain({ final }: { final: Final }): JSX.Element | null {
  const { run, problem } = useAction();
  const [chosen, setChosen] = useState<number | null>(null);
  const games = final.rounds.flatMap(({ name, matches }) =>
    matches.flatMap(({ sides, games: ids }) => {
      const pair = sides.map((side) => side?.name).join(" – ");
      return ids.map((id, index) => [id, `${pair}, game ${index + 1} (${name})`] as const);
    }),
  );
  const game = chosen ?? games.at(-1)?.[0];
  if (game === undefined) return null;
  return (
    <>
      <Select
        label="A game that has been revealed"
        value={game}
        options={games}
        onChoose={setChosen}
      />
      <div class="host-buttons">
        <button
          class="button"
          disabled={final.showing !== null}
          onClick={() => run(() => sendChange("POST", "/final/show", { game }))}
        >
          Show it again
        </button>
        {final.showing?.isRepeat && (
          <button class="button" onClick={() => run(() => sendChange("POST", "/final/end-game"))}>
            Stop
          </button>
        )}
      </div>
      {problem}
    </>
  );
}

interface RevealControlsProps {
  final: Final;
  controls: FinalControls;
}

function RevealControls({ final, controls }: RevealControlsProps): JSX.Element {
  const { run, problem } = useAction();
  const [first, second] = currentMatch(final)?.sides ?? [];
  // The final is pushed and the overview is polled, so the overview may be behind.
  const game = unrevealedGame(final, controls.nextGame);
  useEffect(() => {
    if (game === null) void refreshOverview();
  }, [game]);
  // The host picks a speed of its own to fit the minutes.
  const speeds = [...new Set([...SPEEDS, controls.speed])].sort((a, b) => a - b);
  return (
    <>
      <h2>{final.rounds[final.showing?.round ?? currentRound(final)]?.name}</h2>
      <p role="status">
        {final.showing ? "Showing" : "Next"}: <bdi>{first?.name}</bdi> against{" "}
        <bdi>{second?.name}</bdi>
      </p>
      <button
        class="button primary large"
        disabled={final.showing !== null || game === null}
        onClick={() => run(() => sendChange("POST", "/final/show", { game }))}
      >
        Show the next game
      </button>
      <button
        class="button"
        disabled={final.showing?.isRepeat !== false}
        onClick={() => run(() => sendChange("POST", "/final/end-game"))}
      >
        Skip to its result
      </button>
      <Toggle
        label="Play on by itself"
        help="Each game follows the last."
        isOn={controls.isAutomatic}
        change={(isAutomatic) => sendChange("PATCH", "/final", { isAutomatic })}
      />
      <label class="setting">
        Speed
        <Select
          value={controls.speed}
          options={speeds.map((speed) => [speed, `${Number(speed.toFixed(2))}×`])}
          onChoose={(speed) => run(() => sendChange("PATCH", "/final", { speed }))}
        />
      </label>
      <p class="faint">
        {counted(controls.games, "game")} to go: {formatDuration(controls.remainingMs)} at this
        speed.
      </p>
      {problem}
      <ConfirmButton
        label="Settle this round"
        work={() => sendChange("POST", "/final/settle-round")}
      >
        All its results appear at once, and its remaining games are not shown.
      </ConfirmButton>
    </>
  );
}
