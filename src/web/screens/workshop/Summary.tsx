import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { FaultText } from "./FaultText.tsx";
import { type Run, run, running } from "./runs.ts";

/** How the last run went, in a sentence. */
export function Summary(): JSX.Element {
  const failure = running.failure.value;
  const last = run.value;
  const sentence = useMemo(() => last && describe(last), [last]);
  const firstFault = last?.answers.find(({ fault }) => fault !== undefined);
  return (
    <div class="summary" role="status">
      {running.isBusy.value ? (
        <p class="faint">Playing…</p>
      ) : failure ? (
        <FaultText fault={failure.message} line={failure.line} />
      ) : (
        <>
          <p>
            {last?.origin && <b>{last.origin} </b>}
            {sentence}
          </p>
          {firstFault && <FaultText {...firstFault} />}
        </>
      )}
    </div>
  );
}

function describe({ projector: { timeline }, seat, names, mishaps }: Run): string {
  const { snakes, winners, over } = timeline.gameAt(timeline.turns).position();
  const { score } = itemAt(snakes, seat);
  const death = mishaps.find(({ kind }) => kind === "Death");
  const faults = mishaps.filter(({ kind }) => kind === "Fault").length;
  const place = winners.includes(seat)
    ? winners.length > 1
      ? "Tied, with"
      : "Won, with"
    : "Lost, with";
  const isDraw = over && winners.length === 0;
  return [
    `${names.length === 1 || !over ? "Scored" : isDraw ? "Drew, with" : place} ${score}`,
    ` in ${counted(death ? death.turn + 1 : timeline.turns, "turn")}.`,
    death ? ` ${death.text}` : "",
    faults > 0 ? ` ${counted(faults, "fault")}:` : "",
  ].join("");
}
