import type { WorkerMonitor } from "../worker-monitor.ts";

const POLL_MS = 50;

/**
 * Calls `onStuck` once a thread has made no progress for longer than its native call is allowed,
 * or outside one, for `watchdogMs`. It counts its own polls and reads no clock, so a computer that
 * has slept, or a process that was suspended, is not taken for a stuck bot.
 * @returns A function that stops it.
 */
export function startWatchdog(
  monitor: WorkerMonitor,
  watchdogMs: number,
  onStuck: () => void,
): () => void {
  let { heartbeats } = monitor;
  let stalledMs = 0;
  const timer = setInterval(() => {
    const allowedMs = monitor.call?.allowedMs ?? watchdogMs;
    const latest = monitor.heartbeats;
    stalledMs = latest === heartbeats ? stalledMs + POLL_MS : 0;
    heartbeats = latest;
    if (stalledMs >= allowedMs) onStuck();
  }, POLL_MS);
  return () => clearInterval(timer);
}
