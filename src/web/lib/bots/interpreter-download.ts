/** Fetches Python's interpreter, once for the page and all its workers. */
import { FileGoneError, keptGzip } from "../db/downloads.ts";
import { hideProgress, showProgress } from "./DownloadProgress.tsx";
import { hasPython } from "./interpreter-status.ts";

/** See `scripts/python-assets.js`. */
const INTERPRETER = new URL(
  "../../../../dist/python-assets/python-interpreter.bin",
  import.meta.url,
);

let loading: Promise<Blob> | undefined;

/** Gives the interpreter's WebAssembly. After a failure, the next call tries again. */
export function loadPython(): Promise<Blob> {
  return (loading ??= keptGzip(INTERPRETER.href, showProgress)
    .finally(hideProgress)
    .then(
      (interpreter) => {
        hasPython.value = true;
        return interpreter;
      },
      (cause: unknown) => {
        loading = undefined;
        throw new PythonDownloadError(cause);
      },
    ));
}

/** Resolves when no download of the interpreter is under way. It starts none. */
export async function afterPythonDownload(): Promise<void> {
  await loading?.catch(() => null);
}

export class PythonDownloadError extends Error {
  constructor(cause: unknown) {
    const advice =
      cause instanceof FileGoneError
        ? "Snakeyard has been updated: go to its home screen, and reload."
        : "Check the connection.";
    super(`Python could not be fetched. ${advice}`, { cause });
  }
}
