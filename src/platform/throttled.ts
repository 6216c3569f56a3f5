export interface Throttled {
  /** Runs the task now if it is idle, and otherwise once more after the pause. */
  trigger(): void;
  stop(): void;
}

/** Throttles an async task: runs never overlap, and a pause follows each. */
export function throttled(
  pauseMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): Throttled {
  let state: "idle" | "busy" | "triggered again" | "stopped" = "idle";
  const afterPause = (): void => {
    if (state === "triggered again") begin();
    else if (state === "busy") state = "idle";
  };
  const begin = (): void => {
    state = "busy";
    work()
      .catch((error: unknown) => state !== "stopped" && onError(error))
      .finally(() => setTimeout(afterPause, pauseMs).unref());
  };
  return {
    trigger() {
      if (state === "idle") begin();
      else if (state === "busy") state = "triggered again";
    },
    stop: () => void (state = "stopped"),
  };
}
