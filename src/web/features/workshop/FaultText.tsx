import type { JSX } from "preact";
import type { OwnCode } from "../../lib/db/database.ts";
import { fileOf } from "../../lib/db/own-bots.ts";
import type { TaskFailure } from "./background-task.ts";
import type { LineFault } from "./code-editor/fault-line.ts";
import { lineToReveal, useWorkbench } from "./workbench.ts";

interface FaultTextProps {
  fault?: string;
  line?: number;
  /** The code that the line is in. */
  source?: string;
}

/** What went wrong, with a way to the line if the editor holds that very code. */
export function FaultText({ fault, line, source }: FaultTextProps): JSX.Element {
  const { open } = useWorkbench().list;
  return (
    <p class="error">
      {fault}{" "}
      {line !== undefined && source === open.value?.source && (
        <button class="link" onClick={() => (lineToReveal.value = { line })}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}

/** A failure stands only while the code is unchanged, but it may be another file's. */
export function loadFaultIn(item: OwnCode | null, failure: TaskFailure | null): LineFault | null {
  if (!item || failure?.line === undefined || failure.file !== fileOf(item)) return null;
  return { line: failure.line, message: failure.message };
}

interface FailureTextProps {
  failure: TaskFailure;
  /** Is offered if the same work may succeed the next time. */
  onRetry?: () => void;
}

export function FailureText({ failure, onRetry }: FailureTextProps): JSX.Element {
  const item = useWorkbench().list.open.value;
  const { line } = loadFaultIn(item, failure) ?? {};
  return (
    <>
      <FaultText fault={failure.message} line={line} source={item?.source} />
      {failure.isTemporary && onRetry && (
        <button class="link" onClick={onRetry}>
          Try again
        </button>
      )}
    </>
  );
}
