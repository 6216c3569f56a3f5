/** The command line, with start-up included. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { STARTERS } from "../src/arena/starter-bots.ts";
import { listOf } from "../src/util/lists.ts";
import { FOUR_FILES, playMatch, RUNS, speedOf } from "./match-speed.ts";
import { inScratchFolder, startMeasured } from "./program.ts";
import { type Benchmark, percentile, rowsOf } from "./statistics.ts";

export const matches: Benchmark = {
  name: "matches",
  title: "Battlesnake turns a second under `match`, with four bots and one job (medians)",
  async run() {
    const server = spawn(process.execPath, [join(import.meta.dirname, "wanderer-server.js")]);
    try {
      const [url] = (await once(createInterface(server.stdout), "line")) as [string];
      return [
        await speedOf("sandboxed", FOUR_FILES, 800),
        await speedOf("native", [...FOUR_FILES, "--native"], 15_000),
        await speedOf(
          "HTTP",
          listOf(4, (seat) => `${url}/${seat}`),
          300,
        ),
      ];
    } finally {
      server.kill();
    }
  },
};

export const starters: Benchmark = {
  name: "starters",
  title: "Battlesnake turns a second under `match`, with four starters and one job (medians)",
  run: () =>
    inScratchFolder(async (folder) => {
      const fourOf = async (extension: keyof typeof STARTERS): Promise<string[]> => {
        const path = join(folder, `starter.${extension}`);
        await writeFile(path, STARTERS[extension]);
        return listOf(4, () => path);
      };
      const [typescript, python] = [await fourOf("ts"), await fourOf("py")];
      return [
        await speedOf("TypeScript, sandboxed", typescript, 800),
        await speedOf("Python, sandboxed", python, 800),
        // The CPU time is Node's alone, without that of the four Python processes.
        { ...(await speedOf("Python, native", [...python, "--native"], 200)), "by CPU time": "" },
      ];
    }),
};

export const scaling: Benchmark = {
  name: "scaling",
  title: "A tournament on two cores against one, and memory over many games",
  async run() {
    const ratios = [];
    for (let run = 0; run < RUNS; run++)
      ratios.push((await tournamentSeconds(1)) / (await tournamentSeconds(2)));
    const peakOver = async (games: number): Promise<number> =>
      (await playMatch([...FOUR_FILES, "--native"], games)).peakMegabytes;
    return rowsOf({
      "the speed-up with --jobs 2 (median)": percentile(ratios, 0.5),
      "peak MB over 10,000 games": await peakOver(10_000),
      "peak MB over 100,000 games": await peakOver(100_000),
    });
  },
};

function tournamentSeconds(jobs: number): Promise<number> {
  return inScratchFolder(async (out) => {
    const flags = `--mode battlesnake --seed 1 --games 400 --jobs ${jobs} --out`.split(" ");
    return (await startMeasured(["tournament", ...FOUR_FILES, ...flags, out]).ended).seconds;
  });
}
