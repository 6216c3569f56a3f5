import { lstat, writeFile } from "node:fs/promises";
import { dirname, extname, parse } from "node:path";
import type { GameReport, GameResult } from "../arena/job.ts";
import { recordedSource, Referee } from "../arena/referee.ts";
import type { Seed } from "../engine/random.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { replaceFile } from "../platform/durable-files.ts";
import { makeFolder } from "../platform/make-folder.ts";
import { describeFileError } from "../platform/system-errors.ts";
import { removeStaleTempFiles } from "../platform/temp-files.ts";
import type { Recording } from "../replays/recording.ts";
import { stepsIn } from "../replays/replay.ts";
import { InputError } from "../util/errors.ts";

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
export async function saveReplay(
  setup: ResolvedSetup,
  { result, moves = [] }: GameReport,
  path: string,
): Promise<void> {
  const referee = new Referee(
    setup,
    moves.map((_, seat) => recordedSource(moves, seat)),
  );
  await referee.run({ maxSteps: stepsIn(moves) });
  const text = replayText(referee.recording, result);
  try {
    await makeFolder(dirname(path));
    const existing = await lstat(path).catch(() => null);
    // Only an ordinary file may be replaced: a link, a pipe or a device is written to.
    if (existing && !existing.isFile()) await writeFile(path, text);
    else await replaceFile(path, text);
  } catch (error) {
    throw new InputError(
      `Can't write the replay ${JSON.stringify(path)}: ${describeFileError(error)}.`,
    );
  }
}

export function replayText(recording: Recording, result: GameResult): string {
  const replay = recording.toReplay({
    date: new Date().toISOString(),
    // Bots play faster than the game's own clock, so that clock is the one that means something.
    durationMs: recording.game.position().elapsedMs,
    players: result.players.map(({ name }) => ({ name, kind: "bot" })),
  });
  return `${JSON.stringify(replay)}\n`;
}
