/** Times `snakeyard match`, with start-up included. */
import { join } from "node:path";
import type { GameResult } from "../src/arena/job.ts";
import { listOf } from "../src/util/lists.ts";
import { OUR_BUILD } from "./peers.ts";
import { startMeasured, type Usage } from "./program.ts";
import { percentile, type Row } from "./statistics.ts";

export const RUNS = 3;
const WANDERER = join(import.meta.dirname, "..", "examples", "wanderer.ts");
export const FOUR_FILES = listOf(4, () => WANDERER);

export interface TimedGames extends Pick<Usage, "seconds" | "cpuSeconds"> {
  readonly turns: number;
}

/** In Battlesnake, unless the arguments name a mode. */
export async function playMatch(
  args: readonly string[],
  games: number,
  build = OUR_BUILD,
): Promise<Usage & TimedGames> {
  const flags = `--mode battlesnake --seed 1 --games ${games} --jobs 1 --json`.split(" ");
  const { lines, ended } = startMeasured(["match", ...flags, ...args], build);
  let turns = 0;
  lines.on("line", (line) => (turns += (JSON.parse(line) as GameResult).turns));
  return { ...(await ended), turns };
}

export async function speedOf(what: string, args: readonly string[], games: number): Promise<Row> {
  const runs: TimedGames[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await playMatch(args, games));
  return { what, games, ...turnsASecond(runs) };
}

export function turnsASecond(runs: readonly TimedGames[]): Row {
  const per = (time: "seconds" | "cpuSeconds"): number =>
    Math.round(
      percentile(
        runs.map((run) => run.turns / run[time]),
        0.5,
      ),
    );
  return { "by CPU time": per("cpuSeconds"), "by the clock": per("seconds") };
}
