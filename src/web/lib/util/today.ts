import { signal } from "@preact/signals";

/** A timer set for midnight would come late on a computer that has slept. */
const CHECK_MS = 1000;

/** As YYYY-MM-DD. */
export function currentUtcDay(): string {
  return new Date().toISOString().slice(0, "YYYY-MM-DD".length);
}

/** The UTC day, for screens that stay open past midnight. */
export const today = signal(currentUtcDay());

setInterval(() => (today.value = currentUtcDay()), CHECK_MS);
