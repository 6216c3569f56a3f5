/** An error would lose its class on the way out of a thread or a process, so it travels as data. */
import { InputError } from "../util/errors.ts";
import { BotLoadError } from "../sandbox/bot-errors.ts";
import { VoidGameError } from "./void-game-error.ts";

export type Failure =
  | { readonly loadError: Pick<BotLoadError, "file" | "line" | "reason"> }
  | { readonly inputError: string }
  | { readonly voidGame: string };

/** @throws The error itself if it is the runner's own, which another runner may not have. */
export function failureOf(error: unknown): Failure {
  if (error instanceof BotLoadError) {
    return { loadError: { file: error.file, line: error.line, reason: error.reason } };
  }
  if (error instanceof InputError) return { inputError: error.message };
  if (error instanceof VoidGameError) return { voidGame: error.message };
  throw error;
}

export function errorOf(failure: Failure): Error {
  if ("inputError" in failure) return new InputError(failure.inputError);
  if ("voidGame" in failure) return new VoidGameError(failure.voidGame);
  const { file, line, reason } = failure.loadError;
  return new BotLoadError(file, line, reason);
}
