import type { JSX } from "preact";
import { revealed } from "./runs.ts";

/** What went wrong, with a way to the line. */
export function FaultText({ fault, line }: { fault?: string; line?: number }): JSX.Element {
  return (
    <p class="error">
      {fault}{" "}
      {line !== undefined && (
        <button class="link" onClick={() => (revealed.value = { line })}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}
