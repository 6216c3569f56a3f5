import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const RETRY_MS = 2000;

/**
 * A hook that gives a module, which is fetched when it is first wanted. Until then it gives null,
 * or "failed" while it keeps asking a server that is down.
 */
export function lazyModule<Module>(
  load: () => Promise<Module>,
): (isWanted?: boolean) => Module | "failed" | null {
  const loaded = signal<Module | "failed" | null>(null);
  return (isWanted = true) => {
    const isMissing = isWanted && (loaded.value ?? "failed") === "failed";
    useEffect(() => {
      if (!isMissing) return;
      const attempt = (): void => {
        load().then(
          (module) => (loaded.value = module),
          () => (loaded.value ??= "failed"),
        );
      };
      const timer = setInterval(attempt, RETRY_MS);
      attempt();
      return () => clearInterval(timer);
    }, [isMissing]);
    return loaded.value;
  };
}
