import { onExit } from "signal-exit";

/**
 * Tidies up if the process ends first, Ctrl+C included. It can't wait for anything. Where a command
 * has its own orderly close, that comes first: on Windows, passing the signal on would kill at once.
 * @returns A function that calls this off.
 */
export function beforeEnding(tidyUp: () => void): () => void {
  return onExit(() => {
    tidyUp();
  });
}
