import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { TWIST_LIMITS } from "../game/twists/limits.ts";
import { checkTwistId } from "../game/twists/resolve-twists.ts";
import type { StoredTwist, TwistFile, TwistInfo } from "../game/twists/twist-program.ts";
import { isTwistId } from "../twist-api/built-in-ids.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { linesOf } from "../util/text.ts";
import { loadTwist } from "./load-sandbox.ts";
import { BOT_FILE, isBotFile, readSourceFile } from "./read-bot.ts";

type InfoReader = (file: Pick<TwistFile, "file" | "source">) => Promise<TwistInfo>;

/**
 * Reads the values of `--twist`: ids and files. A file is read once, and loaded in the sandbox.
 * @param infoOf Loads a file. By default, on this thread.
 * @throws An `InputError` for the first that names no twist, or does not load.
 */
export async function readTwists(
  given: readonly string[],
  infoOf: InfoReader = inspectTwist,
): Promise<StoredTwist[]> {
  if (given.length > TWIST_LIMITS.twists) {
    throw new InputError(
      `A game takes at most ${TWIST_LIMITS.twists} twists, not ${given.length}.`,
    );
  }
  const twists: StoredTwist[] = [];
  for (const argument of given) {
    if (twists.some((twist) => twist === argument)) {
      throw new InputError(`--twist ${argument} is given twice.`);
    }
    twists.push(await readTwist(argument, infoOf));
  }
  return twists;
}

async function readTwist(argument: string, infoOf: InfoReader): Promise<StoredTwist> {
  if (isTwistId(argument)) return argument;
  if (isBotFile(argument)) return readTwistFile(argument, infoOf);
  if ((await stat(argument).catch(() => null))?.isDirectory()) {
    throw new InputError(`${JSON.stringify(argument)} is a folder. Give --twist for each file.`);
  }
  if (/[./\\:]/.test(argument)) {
    throw new InputError(`--twist takes an id or a ${BOT_FILE}, not ${JSON.stringify(argument)}.`);
  }
  try {
    return checkTwistId(argument);
  } catch (error) {
    const advice = /[,+]/.test(argument) ? "Give --twist for each." : `Or give a ${BOT_FILE}.`;
    throw new InputError(`${messageOf(error)} ${advice}`);
  }
}

/** Replays hold what this gives, so it tells neither where the file lay nor how it was saved. */
async function readTwistFile(path: string, infoOf: InfoReader): Promise<TwistFile> {
  const source = linesOf(await readSourceFile(path, "twist")).join("\n");
  const file = { file: basename(path), source };
  try {
    return { ...file, ...(await infoOf(file)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Can't use the twist ${JSON.stringify(path)}. ${error.message}`);
  }
}

/** Loads it in the sandbox, to learn its name, summary and items. */
export async function inspectTwist(file: Pick<TwistFile, "file" | "source">): Promise<TwistFile> {
  return { ...file, ...(await loadTwist(file)).info };
}
