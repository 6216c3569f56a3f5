import type { JSX } from "preact";
import { fileOf } from "../../lib/db/own-bots.ts";
import type { TaskFailure } from "./background-task.ts";
import { lineToReveal } from "./runs.ts";
import { openBot } from "./workshop-state.ts";

interface FaultTextProps {
  fault?: string;
  line?: number;
  /** The code that the line is in. */
  source?: string;
}

/** What went wrong, with a way to the line if the editor holds that very code. */
export function FaultText({ fault, line, source }: FaultTextProps): JSX.Element {
  return (
    <p class="error">
      {fault}{" "}
      {line !== undefined && source === openBot.value?.source && (
        <button class="link" onClick={() => (lineToReveal.value = { line })}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}

/** A failure stands only while the code is unchanged, but it may be an opponent's. */
export function FailureText({ failure }: { failure: TaskFailure }): JSX.Element {
  const bot = openBot.value;
  const source = bot && failure.file === fileOf(bot) ? bot.source : undefined;
  return <FaultText fault={failure.message} line={failure.line} source={source} />;
}
