import { LIMITS } from "../../sandbox/limits.ts";

/** What a timed bot gets for starting up, on top of the time for its first move. */
export const START_UP_MS = 5000;

/** A late native bot may finish for this long, and keeps its memory. After that it is stopped. */
export const GRACE_MS = 500;

export const STUCK_FAULT = "It ran far past its time, and had to be stopped.";
export const DISMISSED_FAULT = `It is no longer asked, after ${LIMITS.strikes} fresh starts.`;

export function timeoutFault(timeoutMs: number): string {
  return `It gave no answer within ${timeoutMs} ms.`;
}
