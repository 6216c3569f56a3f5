/** The value that a share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

/** One line of a report: what was measured, and the figures. */
export type Row = Record<string, string | number>;

export type Figures = Record<string, number>;

export function toThreeDigits(figure: number): number {
  return Number(figure.toPrecision(3));
}

export function rowsOf(figures: Figures): Row[] {
  return Object.entries(figures).map(([what, figure]) => ({ what, figure: toThreeDigits(figure) }));
}

export interface Benchmark {
  /** For `npm run bench -- NAME`. */
  name: string;
  title: string;
  run: () => Promise<Row[]>;
}
