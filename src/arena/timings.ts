/** How long a timed bot took over its moves, as plain data. */
export interface Timings {
  /** How many moves took each number of whole milliseconds. */
  readonly moves: Map<number, number>;
  timeouts: number;
  lastMs: number;
}

/** It is part of a line of `match --json`, so it may only grow. */
interface Latency {
  medianMs: number;
  worstMs: number;
  timeouts: number;
}

export function noTimings(): Timings {
  return { moves: new Map(), timeouts: 0, lastMs: 0 };
}

export function noteTiming(timings: Timings, ms: number, isLate: boolean): void {
  timings.lastMs = Math.floor(ms);
  timings.moves.set(timings.lastMs, (timings.moves.get(timings.lastMs) ?? 0) + 1);
  if (isLate) timings.timeouts++;
}

export function addTimings(total: Timings, { moves, timeouts }: Timings): void {
  for (const [ms, count] of moves) total.moves.set(ms, (total.moves.get(ms) ?? 0) + count);
  total.timeouts += timeouts;
}

/** Of two middle values, the median is the lower. */
export function latencyOf({ moves, timeouts }: Timings): Latency {
  const counts = [...moves].sort(([a], [b]) => a - b);
  let toMiddle = counts.reduce((sum, [, count]) => sum + count, 0) / 2;
  const middle = counts.find(([, count]) => (toMiddle -= count) <= 0);
  return { medianMs: middle?.[0] ?? 0, worstMs: counts.at(-1)?.[0] ?? 0, timeouts };
}
