import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CommandDialog } from "./CommandDialog.tsx";
import { describeRun } from "./describe-run.ts";
import { FailureText, FaultText } from "./FaultText.tsx";
import { matchCommandOf } from "./match-command.ts";
import { run, runChange, running, runOpenBot, sourceOf, type WorkshopRun } from "./runs.ts";
import { isWaitingForPython } from "./workshop-state.ts";

/** How the last run went, in a sentence. */
export function RunStatus(): JSX.Element {
  const failure = running.failure.value;
  return (
    <div class="summary" role="status">
      {running.isBusy.value ? (
        <p class="faint">{isWaitingForPython.value ? "Waiting for Python…" : "Playing…"}</p>
      ) : failure ? (
        <FailureText failure={failure} onRetry={() => void runOpenBot()} />
      ) : (
        run.value && <RunSummary last={run.value} />
      )}
    </div>
  );
}

function RunSummary({ last }: { last: WorkshopRun }): JSX.Element {
  const [showsCommand, setShowsCommand] = useState(false);
  const sentence = useMemo(
    () => describeRun(last.playback.timeline, last.seat, last.incidents),
    [last],
  );
  const command = useMemo(() => matchCommandOf(last), [last]);
  const firstFault = last.answers.find((answer) => answer?.fault !== undefined);
  const { timeline } = last.playback;
  const twistFailure = useMemo(
    () => timeline.gameAt(timeline.turns).position().twistFailure,
    [last],
  );
  if (runChange.value)
    return <p class="faint">Before your last change: {sentence.replace(/:$/, ".")}</p>;
  return (
    <>
      <p>
        {last.origin && <b>{last.origin} </b>}
        {sentence}
      </p>
      {firstFault && <FaultText {...firstFault} source={sourceOf(last)} />}
      {twistFailure && <FaultText fault={twistFailure.message} />}
      {command && (
        <button class="link" onClick={() => setShowsCommand(true)}>
          Repeat it in a terminal
        </button>
      )}
      {command && showsCommand && (
        <CommandDialog {...command} onClose={() => setShowsCommand(false)} />
      )}
    </>
  );
}
