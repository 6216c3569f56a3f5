/** Which bots a tournament's arguments stand for. */
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { BUILT_IN_BOTS } from "../../bots/index.ts";
import { refusalTo } from "../../platform/system-errors.ts";
import { languageOf } from "../../sandbox/languages.ts";
import { InputError } from "../../util/errors.ts";
import { BOT_FILE, commandWordsOf, isBotFile } from "../read-bot.ts";

/** Hidden files, declarations, tests, and such files as `__init__.py`. */
const NOT_A_BOT = /^\.|\.(d|test|spec)\.[cm]?[jt]s$|^(_.*|test_.*|.*_test|conftest)\.py$/i;

/** A bot as an argument or a line-up names it. */
export interface BotArgument {
  /** As on the command line. */
  readonly bot: string;
  /** In place of its own name. */
  readonly name?: string;
  /** Whether it was only found in a folder, and is named nowhere. */
  readonly isFound?: boolean;
}

/** The bot itself, or the bot files of a folder. */
export async function expandBotArgument(argument: string): Promise<BotArgument[]> {
  // A built-in bot's name means that bot, unless it is written as a path.
  const isBuiltIn = BUILT_IN_BOTS.some(({ name }) => name === argument);
  const isFolder = !isBuiltIn && (await stat(argument).catch(() => null))?.isDirectory();
  if (!isFolder) return [{ bot: argument }];
  return (await botFilesIn(argument)).map((bot) => ({ bot, isFound: true }));
}

async function botFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(refusalTo("read the folder", folder));
  const files = names.filter((name) => isBotFile(name) && !NOT_A_BOT.test(name));
  if (files.length === 0) {
    throw new InputError(`The folder ${JSON.stringify(folder)} has no ${BOT_FILE}.`);
  }
  // `ada.py` comes after `ada.ts`, which so keeps the name that it had in the first release.
  const keyOf = (name: string): string => name.replace(/(?=py$)/i, "~");
  return files.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)).map((name) => join(folder, name));
}

/** To the first release, such a file was no bot. */
export function isFoundPython({ bot, isFound = false }: BotArgument): boolean {
  return isFound && languageOf(bot) === "python";
}

/** With `bots "cmd:python3 bots/old.py"`, that script plays once, as the program that it is. */
export function withoutCommandScripts(botArguments: readonly BotArgument[]): BotArgument[] {
  const words = botArguments.flatMap(({ bot }) => commandWordsOf(bot) ?? []);
  const paths = new Set(words.map((word) => resolve(word)));
  return botArguments.filter((one) => !isFoundPython(one) || !paths.has(resolve(one.bot)));
}

/** With `bots --twist bots/sour.ts`, that file is the twist, and no broken bot. */
export function withoutTwistFiles(
  botArguments: readonly BotArgument[],
  twists: readonly string[] = [],
): BotArgument[] {
  const paths = new Set(twists.map((twist) => resolve(twist)));
  return botArguments.filter(({ bot, isFound }) => !isFound || !paths.has(resolve(bot)));
}
