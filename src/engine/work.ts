/**
 * Counts the cells and segments that the engine visits, wherever that can exceed a constant. The
 * count depends on the game alone, never on a cache or the machine, so a sandbox can charge by it.
 */

export class WorkLimitError extends Error {}

// Fields, since V8 would allocate each new value of a variable once it outgrows a small integer.
const meter = { done: 0, limit: Infinity };

/** A running total: take the difference of two readings. */
export function workDone(): number {
  return meter.done;
}

/** Code that is not metered, such as a native bot's, can spoil the total with a length that is NaN. */
export function resetWork(): void {
  meter.done = 0;
}

export function countWork(amount: number): void {
  if ((meter.done += amount) > meter.limit) throw new WorkLimitError();
}

/** @throws A `WorkLimitError` once `run` has done more. A game that it was changing is then spoilt. */
export function withWorkLimit<Result>(amount: number, run: () => Result): Result {
  const outer = meter.limit;
  meter.limit = Math.min(outer, meter.done + amount);
  try {
    return run();
  } finally {
    meter.limit = outer;
  }
}
