import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { startGame } from "../../../../game/game.ts";
import {
  COMPETITION_LIMITS,
  DEFAULT_FINAL,
  FINAL_BEST_OF,
} from "../../../../protocol/competition/limits.ts";
import { maxFinalMs } from "../../../../protocol/competition/pacing.ts";
import type { PublicSettings } from "../../../../protocol/competition/public.ts";
import { seatsInFinal, setupOf } from "../../../../protocol/competition/settings.ts";
import { counted } from "../../../../util/text.ts";
import { Dialog } from "../../../lib/ui/Dialog.tsx";
import { NumberField } from "../../../lib/ui/NumberField.tsx";
import { formatDuration } from "../../../lib/util/format.ts";
import { useAction, withoutReload } from "../../../lib/ui/use-action.tsx";
import { LadderTable } from "./LadderTable.tsx";
import { type PanelProps, sendChange } from "./organiser-api.ts";
import { settlingTime } from "./settling-time.ts";

/** A mode can only speed up from its opening pace. A twist that slows it is sped up to fit. */
function longestGameMs(settings: PublicSettings): number {
  const { tickMs } = startGame(
    setupOf({ ...settings, twists: [] }, seatsInFinal(settings), 0),
  ).position();
  return Number(settings.options.maxTurns) * tickMs;
}

export function FinalPlanForm({
  competition: { standings, settings },
  overview,
}: PanelProps): JSX.Element {
  const [finalists, setFinalists] = useState<number>(DEFAULT_FINAL.finalists);
  const [minutes, setMinutes] = useState<number>(DEFAULT_FINAL.minutes);
  const [isAsking, setIsAsking] = useState(false);
  const gameMs = useMemo(() => longestGameMs(settings), [JSON.stringify(settings)]);
  const { run, problem } = useAction();
  const entrants = standings.filter(({ isBenchmark }) => !isBenchmark);
  const chosen = entrants.slice(0, finalists >= 2 ? finalists : 2);
  const games = overview.gamesToSettle[finalists] ?? 0;
  const wait = games > 0 ? settlingTime(games, overview.msPerGame) : null;
  const showingMs = maxFinalMs(chosen.length, minutes, gameMs);
  const start = (settlesFirst: boolean): void =>
    run(() => sendChange("POST", "/final", { finalists, minutes, settlesFirst }));
  return (
    <div class="host-columns">
      <form onSubmit={withoutReload(() => setIsAsking(true))}>
        <h2>A knock-out on the projector</h2>
        <p>
          {settings.seats === 1
            ? "The ladder's best bots play the same board side by side, and the higher score wins. A match is"
            : "The ladder's best bots meet in duels, each"}{" "}
          the best of {FINAL_BEST_OF} games. You reveal them one at a time, or let them run.
        </p>
        <NumberField
          class="setting host-number"
          required
          label="Finalists"
          help="Or everyone, if there are fewer."
          range={[2, COMPETITION_LIMITS.finalists]}
          value={finalists}
          onInput={(event) => setFinalists(event.currentTarget.valueAsNumber)}
        />
        <NumberField
          class="setting host-number"
          required
          label="Minutes"
          help="The games are sped up to fit."
          range={[1, COMPETITION_LIMITS.finalMinutes]}
          value={minutes}
          onInput={(event) => setMinutes(event.currentTarget.valueAsNumber)}
        />
        {chosen.length < 2 ? (
          <p class="host-warning">A final needs two bots, not counting benchmarks.</p>
        ) : (
          <>
            <p>
              {chosen.length} finalists play {counted(chosen.length - 1, "match", "matches")}
              {minutes > 0 &&
                `, in ${formatDuration(showingMs)} at most if the final plays on by itself`}
              .{showingMs > minutes * 60_000 && " Even the top speed may not fit them into less."}
            </p>
            <p class={wait ? "host-warning" : "host-good"}>
              {wait
                ? `The ladder needs ${wait} more to settle who the finalists are, and their seeds.`
                : "✓ The ladder has settled who the finalists are."}
            </p>
          </>
        )}
        <button class="button primary large" disabled={chosen.length < 2}>
          Start the final…
        </button>
      </form>
      {isAsking && (
        <Dialog title="Start the final?" onClose={() => setIsAsking(false)}>
          <p>
            Submissions close now.{" "}
            {wait
              ? `The ladder needs ${wait} more to settle the best ${chosen.length}. Starting without that leaves some places to luck.`
              : `The best ${chosen.length} go through, and the ladder stops.`}
          </p>
          {problem}
          <div class="button-row">
            <button class="button" onClick={() => setIsAsking(false)}>
              Cancel
            </button>
            {wait && (
              <button class="button" onClick={() => start(false)}>
                Start now
              </button>
            )}
            <button class="button primary" onClick={() => start(true)}>
              {wait ? "Settle, then start" : "Start the final"}
            </button>
          </div>
        </Dialog>
      )}
      {chosen.length > 0 && (
        <section>
          <h2>The finalists, as things stand</h2>
          <LadderTable label="Finalists" standings={chosen} seats={settings.seats} />
        </section>
      )}
    </div>
  );
}
