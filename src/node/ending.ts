const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * Tidies up if the process ends first, Ctrl+C included. It can't wait for anything.
 * @returns A function that calls this off.
 */
export function beforeEnding(tidyUp: () => void): () => void {
  const callOff = (): void => {
    for (const signal of ENDING_SIGNALS) process.off(signal, endBy);
    process.off("exit", tidyUp);
  };
  const endBy = (signal: NodeJS.Signals): void => {
    tidyUp();
    callOff();
    // With no listener left, the signal ends the process as the shell expects.
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, endBy);
  process.on("exit", tidyUp);
  return callOff;
}
