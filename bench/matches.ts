/** The command line, with start-up included. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { STARTERS } from "../src/arena/starter-bots.ts";
import { defaultSettings } from "../src/protocol/competition/settings.ts";
import { listOf } from "../src/util/lists.ts";
import {
  FOUR_FILES,
  playMatch,
  RUNS,
  speedOf,
  type TimedGames,
  turnsASecond,
} from "./match-speed.ts";
import { playOfficially } from "./official-runner.ts";
import { type Build, BUILDS, inTurn, mediansByBuild, OFFICIAL_RUNNER } from "./peers.ts";
import { inScratchFolder, startMeasured } from "./program.ts";
import { type Benchmark, type Figures, percentile, rowsOf } from "./statistics.ts";

const OFFICIAL_GAMES = 100;
const WARM_UP_GAMES = 40;
const TIMED_GAMES = 200;

export const matches: Benchmark = {
  name: "matches",
  title: "Battlesnake turns a second under `match`, with four bots and one job (medians)",
  async run() {
    const server = spawn(process.execPath, [join(import.meta.dirname, "wanderer-server.js")]);
    try {
      const [url] = (await once(createInterface(server.stdout), "line")) as [string];
      const urls = listOf(4, (seat) => `${url}/${seat}`);
      const contenders = BUILDS.flatMap((build) =>
        [
          { what: "sandboxed", args: FOUR_FILES, games: 4000 },
          { what: "native", args: [...FOUR_FILES, "--native"], games: 15_000 },
          { what: "HTTP", args: urls, games: 300 },
        ].map(({ what, args, games }) => ({
          what: `${what}, ${build.name}`,
          games,
          play: (): Promise<TimedGames> => playMatch(args, games, build),
        })),
      );
      const official = OFFICIAL_RUNNER;
      if (official) {
        const play = (): Promise<TimedGames> => playOfficially(official, urls, OFFICIAL_GAMES);
        contenders.push({ what: "HTTP, the official runner", games: OFFICIAL_GAMES, play });
      }
      const results = await inTurn(contenders, RUNS, ({ play }) => play());
      return results.map(([{ what, games }, runs]) => ({ what, games, ...turnsASecond(runs) }));
    } finally {
      server.kill();
    }
  },
};

export const eventGame: Benchmark = {
  name: "event-game",
  title: "CPU milliseconds for a game of the default event among four starters (medians)",
  run: () =>
    inScratchFolder(async (folder) => {
      const { mode, options } = defaultSettings("brainy");
      const game = ["--mode", mode, "--option", `maxTurns=${Number(options.maxTurns)}`];
      const args = [...(await fourStarters(folder, "ts")), ...game];
      const msEach = async (flags: string[], build: Build): Promise<number> => {
        // The difference leaves out starting up, and compiling the hot code.
        const few = await playMatch([...args, ...flags], WARM_UP_GAMES, build);
        const more = await playMatch([...args, ...flags], WARM_UP_GAMES + TIMED_GAMES, build);
        return (1000 * (more.cpuSeconds - few.cpuSeconds)) / TIMED_GAMES;
      };
      const measure = async (build: Build): Promise<Figures> => ({
        sandboxed: await msEach([], build),
        native: await msEach(["--native"], build),
      });
      return mediansByBuild(await inTurn(BUILDS, RUNS, measure));
    }),
};

async function fourStarters(folder: string, extension: keyof typeof STARTERS): Promise<string[]> {
  const path = join(folder, `starter.${extension}`);
  await writeFile(path, STARTERS[extension]);
  return listOf(4, () => path);
}

export const starters: Benchmark = {
  name: "starters",
  title: "Battlesnake turns a second under `match`, with four starters and one job (medians)",
  run: () =>
    inScratchFolder(async (folder) => {
      const [typescript, python] = [
        await fourStarters(folder, "ts"),
        await fourStarters(folder, "py"),
      ];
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
