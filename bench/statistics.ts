/** The value that a share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

/** One line of a report: what was measured, and the figures. */
export type Row = Record<string, string | number>;

export interface Benchmark {
  /** For `npm run bench -- NAME`. */
  name: string;
  title: string;
  run: () => Promise<Row[]>;
}
