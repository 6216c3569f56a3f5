/** Runs the built program, as a user would, and measures it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { OUR_BUILD } from "./peers.ts";

/** Of all its threads. */
export interface Usage {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

export interface Measured {
  /** Of its stdout. */
  readonly lines: Interface;
  readonly ended: Promise<Usage>;
  stop(): Promise<Usage>;
}

export function startMeasured(args: readonly string[], { dist } = OUR_BUILD): Measured {
  const began = performance.now();
  const reporter = new URL("report-usage.js", import.meta.url).href;
  const child = spawn(
    process.execPath,
    ["--import", reporter, join(dist, "node", "cli.js"), ...args],
    {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    },
  );
  const [, stdout, stderr, usage] = child.stdio as unknown as [null, Readable, Readable, Readable];
  const ended = Promise.all([text(usage), text(stderr), once(child, "close")]).then(
    ([json, notes]) => {
      if (child.exitCode !== 0) throw new Error(`snakeyard ${args.join(" ")} failed.\n${notes}`);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(json) as NodeJS.ResourceUsage;
      const seconds = (performance.now() - began) / 1000;
      return {
        seconds,
        cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
        peakMegabytes: maxRSS / 1024,
      };
    },
  );
  const stop = (): Promise<Usage> => {
    child.kill();
    return ended;
  };
  return { lines: createInterface(stdout), ended, stop };
}

/** The first line of a program that was started with `--json`. */
export async function firstLineOf<Line>({ lines, ended }: Measured): Promise<Line> {
  const [line] = (await Promise.race([once(lines, "line"), ended])) as [string];
  return JSON.parse(line) as Line;
}

/** Runs `snakeyard play`, and gives its address. */
export function withServer<Result>(
  use: (url: string) => Promise<Result>,
  build = OUR_BUILD,
): Promise<Result> {
  return inScratchFolder(async (data) => {
    const server = startMeasured(
      [..."play --port 0 --no-open --json --data".split(" "), data],
      build,
    );
    try {
      return await use((await firstLineOf<{ url: string }>(server)).url);
    } finally {
      await server.stop();
    }
  });
}

export async function inScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "snakeyard-bench-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
