import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasPython } from "../../../lib/bots/interpreter-status.ts";
import type { OwnTwist } from "../../../lib/db/database.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { RunShortcut } from "../CodePane.tsx";
import { FailureText, FaultText } from "../FaultText.tsx";
import { describeTwistRun } from "./describe-twist-run.ts";
import { ShareTwistButton } from "./ShareTwistButton.tsx";
import {
  letBotTry,
  playOpenTwist,
  type TwistRun,
  twistRun,
  twistRunChange,
  twistRunning,
} from "./twist-runs.ts";

/** The two ways to play the twist, and how the last game went. */
export function TwistRunBar({ twist }: { twist: OwnTwist }): JSX.Element {
  const failure = twistRunning.failure.value;
  const isWaiting = twist.language === "python" && !hasPython.value;
  return (
    <div class="run-bar twist-run-bar">
      <button class="button primary" onClick={playOpenTwist}>
        <Icon name="play" /> Play
      </button>
      <RunShortcut />
      <button class="button" onClick={letBotTry}>
        Let a bot try
      </button>
      <RunShortcut withShift />
      <ShareTwistButton twist={twist} />
      <div class="summary" role="status">
        {twistRunning.isBusy.value ? (
          <p class="faint">{isWaiting ? "Waiting for Python…" : "Playing…"}</p>
        ) : failure ? (
          <FailureText failure={failure} onRetry={letBotTry} />
        ) : (
          twistRun.value && <RunSummary run={twistRun.value} />
        )}
      </div>
    </div>
  );
}

function RunSummary({ run }: { run: TwistRun }): JSX.Element {
  const { failure, playback, inputs } = run;
  const sentence = useMemo(
    () =>
      failure ? `The game stopped on turn ${playback.timeline.turns}.` : describeTwistRun(run),
    [run],
  );
  if (twistRunChange.value) return <p class="faint">Before your last change: {sentence}</p>;
  return (
    <>
      <p>{sentence}</p>
      {failure && <FaultText fault={failure.message} line={failure.line} source={inputs.source} />}
    </>
  );
}
