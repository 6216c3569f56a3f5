import type { JSX } from "preact";
import { fileOf } from "../../storage/own-bots.ts";
import type { Failure } from "./background.ts";
import { openBot } from "./desk.ts";
import { revealed } from "./runs.ts";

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
        <button class="link" onClick={() => (revealed.value = { line })}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}

/** A failure stands only while the code is unchanged, but it may be an opponent's. */
export function FailureText({ failure }: { failure: Failure }): JSX.Element {
  const bot = openBot.value;
  const source = bot && failure.file === fileOf(bot) ? bot.source : undefined;
  return <FaultText fault={failure.message} line={failure.line} source={source} />;
}
