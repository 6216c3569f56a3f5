import { onExit } from "signal-exit";

/**
 * Runs `cleanUp`, which must be synchronous, when the process exits or a signal ends it. A command's
 * own signal handler comes first: on Windows, passing the signal on would kill at once.
 * @returns A function that removes the hook.
 */
export function addExitHook(cleanUp: () => void): () => void {
  return onExit(() => {
    cleanUp();
  });
}
