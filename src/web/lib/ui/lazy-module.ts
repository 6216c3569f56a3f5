import { signal } from "@preact/signals";
import { importWithRetry } from "../browser/import-with-retry.ts";

/**
 * A hook that gives a module, which is fetched when it is first wanted. Until then it gives null,
 * or "failed" while it keeps asking a server that is down.
 */
export function lazyModule<Module>(
  load: () => Promise<Module>,
): (isWanted?: boolean) => Module | "failed" | null {
  const loaded = signal<Module | "failed" | null>(null);
  let loading: Promise<unknown> | undefined;
  return (isWanted = true) => {
    if (isWanted) {
      loading ??= importWithRetry(load, () => (loaded.value = "failed")).then(
        (module) => (loaded.value = module),
      );
    }
    return loaded.value;
  };
}
