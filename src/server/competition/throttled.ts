export interface Throttled {
  /** Has the work done at once if it may be, and otherwise as soon as it may. */
  ask(): void;
  stop(): void;
}

/** Does some work when asked, but never twice at once, and with a pause after each time. */
export function throttled(
  pauseMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): Throttled {
  let state: "idle" | "busy" | "asked again" | "stopped" = "idle";
  const afterPause = (): void => {
    if (state === "asked again") begin();
    else if (state === "busy") state = "idle";
  };
  const begin = (): void => {
    state = "busy";
    work()
      .catch((error: unknown) => state !== "stopped" && onError(error))
      .finally(() => setTimeout(afterPause, pauseMs).unref());
  };
  return {
    ask() {
      if (state === "idle") begin();
      else if (state === "busy") state = "asked again";
    },
    stop: () => void (state = "stopped"),
  };
}
