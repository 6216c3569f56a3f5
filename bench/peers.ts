/** What a benchmark is run in turn with. Each is named by an environment variable, and may be left out. */
import { dirname, join } from "node:path";
import { builtPath } from "../src/platform/installation.ts";
import { type Figures, percentile, type Row, toThreeDigits } from "./statistics.ts";

/** A checkout of Snakeyard that has been built. */
export interface Build {
  readonly name: string;
  readonly dist: string;
}

const { BASELINE, BATTLESNAKE, YARDSTICK } = process.env;

export const OUR_BUILD: Build = { name: "this build", dist: dirname(builtPath("node")) };

/** Ours, and any other checkout. */
export const BUILDS: readonly Build[] = BASELINE
  ? [OUR_BUILD, { name: "the baseline", dist: join(BASELINE, "dist") }]
  : [OUR_BUILD];

/** The program `battlesnake`, of the official rules. */
export const OFFICIAL_RUNNER = BATTLESNAKE;

/** A module whose `run(turns)` plays the engine's workload. */
export const YARDSTICK_MODULE = YARDSTICK;

/** Takes a measure of each in turn, so many times over. Returns each one's measures. */
export async function inTurn<One, Measure>(
  all: readonly One[],
  rounds: number,
  measure: (one: One) => Promise<Measure>,
): Promise<[One, Measure[]][]> {
  const results = all.map((one): [One, Measure[]] => [one, []]);
  for (let round = 0; round < rounds; round++) {
    for (const [one, measures] of results) measures.push(await measure(one));
  }
  return results;
}

/** A row for each figure, with each build's median. */
export function mediansByBuild(results: [Build, Figures[]][]): Row[] {
  const medianOf = (runs: Figures[], what: string): number =>
    toThreeDigits(
      percentile(
        runs.map((run) => run[what] ?? NaN),
        0.5,
      ),
    );
  return Object.keys(results[0]?.[1][0] ?? {}).map((what) => ({
    what,
    ...Object.fromEntries(results.map(([{ name }, runs]) => [name, medianOf(runs, what)])),
  }));
}
