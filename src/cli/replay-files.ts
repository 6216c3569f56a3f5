import { lstat, writeFile } from "node:fs/promises";
import { dirname, extname, parse } from "node:path";
import type { GameReport } from "../arena/job.ts";
import { replayOf } from "../arena/tournament/replay-of.ts";
import type { Seed } from "../engine/random.ts";
import { type ResolvedSetup, storeSetup } from "../game/resolved-setup.ts";
import { replaceFile } from "../platform/durable-files.ts";
import { makeFolder } from "../platform/make-folder.ts";
import { refusalTo } from "../platform/system-errors.ts";
import { removeStaleTempFiles } from "../platform/temp-files.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";

/** Of several games each gets a file of its own: `duel.json` becomes `duel-7.json` for seed 7. */
export function replayFileFor(given: string, seed: Seed, games: number): string {
  if (given === "" || /[/\\]$/.test(given)) {
    throw new InputError(`--replay takes the name of a file, not ${JSON.stringify(given)}.`);
  }
  if (games === 1) return given;
  const extension = extname(given);
  return `${given.slice(0, given.length - extension.length)}-${seed}${extension}`;
}

/** Clears up after an earlier run with the same `--replay` that was killed. */
export function removeReplayTempFiles(given: string): Promise<void> {
  return removeStaleTempFiles(dirname(given), (name) => name.startsWith(parse(given).name));
}

/** @throws An `InputError` that names the file and the cause. */
export async function saveReplay(path: string, text: string): Promise<void> {
  try {
    await makeFolder(dirname(path));
    const existing = await lstat(path).catch(() => null);
    // Only an ordinary file may be replaced: a link, a pipe or a device is written to.
    if (existing && !existing.isFile()) await writeFile(path, text);
    else await replaceFile(path, text);
  } catch (error) {
    refusalTo("write the replay", path)(error);
  }
}

/** @param setup With the limits of a game among bots. */
export function replayText(setup: ResolvedSetup, report: GameReport): string {
  const { result, elapsedMs, moves, twistRecords, twistFailure } = report;
  const { seed, players } = result;
  const seats = players.map(({ score }, bot) => ({ bot, score }));
  // Bots play faster than the game's own clock, so that clock is the one that means something.
  const durationMs = Math.round(elapsedMs);
  const game = { date: new Date().toISOString(), durationMs, seed, seats, moves, twistRecords };
  const replay = replayOf(game, storeSetup(setup), (bot) => itemAt(players, bot).name);
  return `${JSON.stringify(twistFailure ? { ...replay, unranked: true } : replay)}\n`;
}
