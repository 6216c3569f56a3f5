import type { Diagnosis } from "./bot-errors.ts";
import type { Diagnoser } from "./diagnosis.ts";
import { LIMITS } from "./limits.ts";
import type { Failure } from "./run.ts";

const OUT_OF_MEMORY = `Out of memory: a bot has ${LIMITS.memoryBytes / 1024 / 1024} MB. Look for a list that only grows.`;
const STILL_CLOCK =
  "A bot's clock stands still: Date.now() is always 0. Use budgetLeft() in its place.";
/** Timing a move takes two. More suggests that it waits for the time to pass. */
const HARMLESS_CLOCK_READS = 2;

/** What went wrong in the sandbox, for the author. `overrun` is the text for too much work. */
export function explainFailure(failure: Failure, diagnoser: Diagnoser, overrun: string): Diagnosis {
  const { cause, message, stack, clockReads } = failure;
  const line = stack[0]?.line ?? null;
  switch (cause) {
    case "work":
    case "memory": {
      const reason = cause === "work" ? overrun : OUT_OF_MEMORY;
      return {
        line: diagnoser.stoppedAt(stack, cause),
        reason: clockReads > HARMLESS_CLOCK_READS ? `${reason} ${STILL_CLOCK}` : reason,
      };
    }
    case "depth":
      return { line, reason: "Stack overflow: the code or its data is nested too deeply." };
    case "crash":
      return { line, reason: "The bot crashed its interpreter." };
    case "error": {
      if (!message.endsWith("Error: stack overflow")) return diagnoser.error(message, stack[0]);
      const reason =
        "Stack overflow: calls or brackets are nested too deeply. Look for a function that calls itself without end, or use a loop.";
      return { line, reason };
    }
  }
}
