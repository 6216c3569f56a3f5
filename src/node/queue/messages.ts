/** What travels through the queue. */
import * as v from "valibot";
import type { Job, Report } from "../../arena/job.ts";
import { InputError, messageOf } from "../../engine/input-error.ts";
import {
  fields,
  isRecord,
  list,
  oneOf,
  type Schema,
  such,
  text,
  wholeNumber,
  yesOrNo,
} from "../../engine/schema.ts";
import { MAX_SNAKES } from "../../engine/vocabulary.ts";
import type { StoredSetup } from "../../game/setup.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import { VoidGameError } from "../bots/void-game-error.ts";
import { MAX_BUDGET } from "../../bot-api/answer.ts";

const name = text(4096);
const portableBot = v.union(
  [
    fields({ kind: oneOf(["built-in"]), name }),
    fields({ kind: oneOf(["sandboxed"]), file: name, source: text(LIMITS.sourceBytes) }),
  ],
  "a built-in or a sandboxed bot",
);

/** Whoever can write to the queue must not be able to make a worker run a command or a native bot. */
export const jobSchema: Schema<Job> = fields({
  setup: such<StoredSetup>("a setup", isRecord),
  bots: list(portableBot, 1, MAX_SNAKES),
  budget: wholeNumber(1, MAX_BUDGET),
  keepsMoves: v.optional(yesOrNo),
  keepsAnswersOf: v.optional(list(wholeNumber(0, MAX_SNAKES - 1), 0, MAX_SNAKES)),
});

/** A game that can't be played is an answer like any other, and is not tried again. */
export type Outcome =
  | { report: Report }
  | { loadError: Pick<BotLoadError, "file" | "line" | "reason"> }
  | { inputError: string }
  | { isVoid: string };

/** Null for a failure that is the worker's own, which another worker may not have. */
export function outcomeOfError(error: unknown): Outcome | null {
  if (error instanceof BotLoadError) {
    return { loadError: { file: error.file, line: error.line, reason: error.reason } };
  }
  if (error instanceof InputError) return { inputError: messageOf(error) };
  return error instanceof VoidGameError ? { isVoid: messageOf(error) } : null;
}

/** @throws What a local run would have thrown. */
export function reportOf(outcome: Outcome): Report {
  if ("report" in outcome) return outcome.report;
  if ("inputError" in outcome) throw new InputError(outcome.inputError);
  if ("isVoid" in outcome) throw new VoidGameError(outcome.isVoid);
  const { file, line, reason } = outcome.loadError;
  throw new BotLoadError(file, line, reason);
}
