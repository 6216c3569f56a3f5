import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../engine/input-error.ts";
import { EVENT_LIMITS, FINAL_BEST_OF, USUAL_FINAL } from "../../../../protocol/event/limits.ts";
import type { Standing } from "../../../../protocol/event/room.ts";
import { useAction } from "./Action.tsx";
import { NumberField } from "./NumberField.tsx";
import { order } from "./office.ts";
import { StandingsTable } from "./StandingsTable.tsx";

/** With fewer ladder games, a rank is mostly luck. */
const ENOUGH_GAMES = 10;

export function FinalPlanForm({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const [finalists, setFinalists] = useState<number>(USUAL_FINAL.finalists);
  const [minutes, setMinutes] = useState<number>(USUAL_FINAL.minutes);
  const { run, problem } = useAction();
  const entrants = standings.filter(({ isBenchmark }) => !isBenchmark);
  const chosen = entrants.slice(0, finalists >= 2 ? finalists : 2);
  // Those just outside count too: a new version may not have had the time to climb.
  const unproven = entrants.filter(({ games }) => games < ENOUGH_GAMES).length;
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => order("POST", "/final", { finalists, minutes }));
  };
  return (
    <div class="host-columns">
      <form onSubmit={submit}>
        <h2>A knock-out on the projector</h2>
        <p>
          The ladder's best bots meet in duels, each the best of {FINAL_BEST_OF} games. You reveal
          them one at a time, or let them run.
        </p>
        <NumberField
          label="Finalists"
          help="Or everyone, if there are fewer."
          range={[2, EVENT_LIMITS.finalists]}
          value={finalists}
          onChange={setFinalists}
        />
        <NumberField
          label="Minutes"
          help="The games are sped up to fit."
          range={[1, EVENT_LIMITS.finalMinutes]}
          value={minutes}
          onChange={setMinutes}
        />
        {chosen.length < 2 ? (
          <p class="host-warning">A final needs two bots, not counting benchmarks.</p>
        ) : (
          <p>
            {chosen.length} finalists play {counted(chosen.length - 1, "match", "matches")}
            {minutes > 0 && `, in ${counted(minutes, "minute")} at most`}.
          </p>
        )}
        {chosen.length >= 2 && unproven > 0 && (
          <p class="host-warning">
            {counted(unproven, "bot has", "bots have")} played fewer than {ENOUGH_GAMES} ladder
            games, so the ranks may be unfair. Freeze submissions under <i>Settings</i>, and let the
            ladder catch up.
          </p>
        )}
        {problem}
        <button class="button primary large" disabled={chosen.length < 2}>
          Start the final
        </button>
      </form>
      {chosen.length > 0 && (
        <section>
          <h2>The finalists, as things stand</h2>
          <StandingsTable label="Finalists" standings={chosen} />
        </section>
      )}
    </div>
  );
}
