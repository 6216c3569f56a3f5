/** Times `snakeyard match` in Battlesnake, with start-up included. */
import { join } from "node:path";
import type { GameResult } from "../src/arena/job.ts";
import { listOf } from "../src/util/lists.ts";
import { startMeasured, type Usage } from "./program.ts";
import { percentile, type Row } from "./statistics.ts";

export const RUNS = 3;
const WANDERER = join(import.meta.dirname, "..", "examples", "wanderer.ts");
export const FOUR_FILES = listOf(4, () => WANDERER);

export async function playMatch(
  args: readonly string[],
  games: number,
): Promise<Usage & { turns: number }> {
  const flags = `--mode battlesnake --seed 1 --games ${games} --jobs 1 --json`.split(" ");
  const { lines, ended } = startMeasured(["match", ...args, ...flags]);
  let turns = 0;
  lines.on("line", (line) => (turns += (JSON.parse(line) as GameResult).turns));
  return { ...(await ended), turns };
}

export async function speedOf(what: string, args: readonly string[], games: number): Promise<Row> {
  const runs: Awaited<ReturnType<typeof playMatch>>[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await playMatch(args, games));
  const per = (time: "seconds" | "cpuSeconds"): number =>
    Math.round(
      percentile(
        runs.map((run) => run.turns / run[time]),
        0.5,
      ),
    );
  return { what, games, "by CPU time": per("cpuSeconds"), "by the clock": per("seconds") };
}
