/** Errors as plain data, since `postMessage` and JSON both lose an error's class and fields. */
import { BotLoadError } from "../sandbox/bot-errors.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { VoidGameError } from "./void-game-error.ts";

/** The keys are also the queue's wire format, which workers on other machines share. */
export type SerializedError =
  | { readonly loadError: Pick<BotLoadError, "file" | "line" | "reason"> }
  | { readonly inputError: string }
  | { readonly voidGame: string }
  | { readonly internalError: string };

export function serializeError(error: unknown): SerializedError {
  if (error instanceof BotLoadError) {
    return { loadError: { file: error.file, line: error.line, reason: error.reason } };
  }
  if (error instanceof InputError) return { inputError: error.message };
  if (error instanceof VoidGameError) return { voidGame: error.message };
  return { internalError: messageOf(error) };
}

export function deserializeError(data: SerializedError): Error {
  if ("inputError" in data) return new InputError(data.inputError);
  if ("voidGame" in data) return new VoidGameError(data.voidGame);
  if ("internalError" in data) return new Error(data.internalError);
  const { file, line, reason } = data.loadError;
  return new BotLoadError(file, line, reason);
}

/**
 * For a worker whose own failures are retried or blamed elsewhere.
 * @throws The error itself, unless it is the fault of the job or of one of its bots.
 */
export function serializeJobError(error: unknown): SerializedError {
  const data = serializeError(error);
  if ("internalError" in data) throw error;
  return data;
}
