import type { ReadonlySignal } from "@preact/signals";
import { sleep } from "../../../lib/util/sleep.ts";

/** A busy ladder sends updates many times a second, to every browser in the room. */
const MIN_INTERVAL_MS = 2000;

/** Makes a request now, and again after it fails, `watched` changes or `maxIntervalMs` passes. */
export async function repeatOnChange(
  watched: ReadonlySignal<unknown>,
  request: () => Promise<unknown>,
  ended: AbortSignal,
  maxIntervalMs = Infinity,
): Promise<void> {
  let dueMs = 0;
  const makeDue = (): void => void (dueMs = 0);
  ended.addEventListener("abort", watched.subscribe(makeDue));
  while (!ended.aborted) {
    if (performance.now() >= dueMs) {
      dueMs = performance.now() + maxIntervalMs;
      await request().catch(makeDue);
    }
    await sleep(MIN_INTERVAL_MS);
  }
}
