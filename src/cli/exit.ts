/** How the program ends: with a status, a message, and never a stack trace. */
import { CommanderError } from "commander";
import { codeOf, describeFileError, plainMessageOf } from "../platform/system-errors.ts";
import { InputError } from "../util/errors.ts";
import { printNote } from "./terminal/output.ts";

/** A check or a run failed. */
export const EXIT_FAILED = 1;
/** The call was wrong, or its input could not be read. */
const EXIT_BAD_INPUT = 2;
/** SIGHUP is a terminal's window being closed, and SIGBREAK is Ctrl+Break on Windows. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its message already. It also ends --help and --version by throwing.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  printNote(`error: ${plainMessageOf(error)}`);
  process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILED;
}

/** Covers the errors that no command is waiting for. */
export function exitOnUncaughtErrors(): void {
  process.on("uncaughtException", (error) => {
    reportFailure(error);
    process.exit();
  });
  process.stdout.on("error", (error) => {
    // A reader such as `head` has seen all that it wants.
    if (codeOf(error) !== "EPIPE") {
      reportFailure(new Error(`Can't write the output: ${describeFileError(error)}.`));
    }
    process.exit();
  });
  // There is nowhere left to report this, and a lost note is no reason to stop.
  process.stderr.on("error", () => undefined);
}

/** Makes Ctrl+C and its kin a graceful shutdown. */
export function stopOnSignal(close: () => Promise<void>): void {
  let closing: Promise<void> | undefined;
  // Ctrl+C can come twice: from the terminal, and passed on by npm.
  const stop = (): void => void (closing ??= close().then(() => process.exit()));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
}
