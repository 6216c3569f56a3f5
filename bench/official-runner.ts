/** Times `battlesnake play`, which has to be started for each game. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { TimedGames } from "./match-speed.ts";

/** Node can't tell what a child has used, and a POSIX shell's `times` can. */
const SCRIPT = 'for seed in $(seq "$GAMES"); do "$@" --seed "$seed" 2>&1; done; times';

export async function playOfficially(
  program: string,
  urls: readonly string[],
  games: number,
): Promise<TimedGames> {
  const snakes = urls.flatMap((url, seat) => ["--name", `snake${seat}`, "--url", url]);
  const began = performance.now();
  const { stdout } = await promisify(execFile)(
    "sh",
    ["-c", SCRIPT, "sh", program, "play", ...snakes],
    {
      env: { ...process.env, GAMES: String(games) },
      maxBuffer: Infinity,
    },
  );
  const sumOf = (
    text: string,
    pattern: RegExp,
    value: (match: RegExpMatchArray) => number,
  ): number => [...text.matchAll(pattern)].reduce((sum, match) => sum + value(match), 0);
  const timesOfChildren = stdout.trimEnd().split("\n").at(-1) ?? "";
  return {
    seconds: (performance.now() - began) / 1000,
    cpuSeconds: sumOf(
      timesOfChildren,
      /(\d+)m([\d.]+)s/g,
      ([, m, s]) => 60 * Number(m) + Number(s),
    ),
    turns: sumOf(stdout, /completed after (\d+) turns/g, ([, turns]) => Number(turns)),
  };
}
