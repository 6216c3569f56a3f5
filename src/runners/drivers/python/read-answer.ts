import type { Answer } from "../../../bot-api/answer.ts";
import { isDirection } from "../../../engine/directions.ts";
import { type Diagnosis, withLocation } from "../../../sandbox/bot-errors.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import type { Message } from "../messages.ts";

/** Reads `{move}`, or else `{file, line, fault}`. */
export function readAnswer(message: Message): Answer {
  if (isDirection(message.move)) return { move: message.move };
  const { line, reason } = readFault(message);
  const fault = withLocation(String(message.file), line, reason);
  return { move: null, fault, ...(line !== null && { line }) };
}

export function readFault({ line, fault }: Message): Diagnosis {
  return {
    line: typeof line === "number" ? line : null,
    reason: String(fault).slice(0, LIMITS.faultCharacters),
  };
}
