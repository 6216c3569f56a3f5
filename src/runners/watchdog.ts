import type { Monitor } from "./monitor.ts";

const LOOK_EVERY_MS = 50;

/**
 * Calls `onStuck` once a thread has made no progress for longer than its native call is allowed,
 * or outside one, for `patienceMs`. It counts its own looks and reads no clock, so a computer that
 * has slept, or a process that was suspended, is not taken for a stuck bot.
 * @returns A function that ends the watch.
 */
export function watch(monitor: Monitor, patienceMs: number, onStuck: () => void): () => void {
  let { beats } = monitor;
  let stillMs = 0;
  const timer = setInterval(() => {
    const allowedMs = monitor.call?.allowedMs ?? patienceMs;
    const latest = monitor.beats;
    stillMs = latest === beats ? stillMs + LOOK_EVERY_MS : 0;
    beats = latest;
    if (stillMs >= allowedMs) onStuck();
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
