import { hash } from "node:crypto";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { distinctNames } from "../../arena/distinct-names.ts";
import { BUILT_IN_BOTS } from "../../bots/index.ts";
import { refusalTo } from "../../platform/system-errors.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { botName } from "../../sandbox/bot-name.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { linesOf } from "../../util/text.ts";
import type { BotSpec } from "../bot-spec.ts";
import { isUrl, nameOfUrl } from "../drivers/url/read-url-bot.ts";
import { isBotFile, readBot, type ReadBotOptions } from "../read-bot.ts";

export const MAX_ENTRIES = 1000;
const MAX_HASHED_BYTES = 256 * 1024 * 1024;
const NOT_A_BOT = /^\.|\.(d|test|spec)\.[cm]?[jt]s$/i;

/** A bot as an argument or a line-up names it. */
export interface BotArgument {
  /** As on the command line. */
  readonly bot: string;
  /** In place of its own name. */
  readonly name?: string;
}

/** A bot in a tournament. One that is broken stays in, and loses. */
export type TournamentEntry = {
  readonly name: string;
  /** It changes when the bot does. */
  readonly identity: string;
} & ({ readonly bot: BotSpec } | { readonly problem: string });

/** The bot itself, or the bot files of a folder. */
export async function expandBotArgument(argument: string): Promise<BotArgument[]> {
  // A built-in bot's name means that bot, unless it is written as a path.
  const isBuiltIn = BUILT_IN_BOTS.some(({ name }) => name === argument);
  const isFolder = !isBuiltIn && (await stat(argument).catch(() => null))?.isDirectory();
  return (isFolder ? await botFilesIn(argument) : [argument]).map((bot) => ({ bot }));
}

async function botFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(refusalTo("read the folder", folder));
  const files = names.filter((name) => isBotFile(name) && !NOT_A_BOT.test(name)).sort();
  if (files.length > 0) return files.map((name) => join(folder, name));
  throw new InputError(`The folder ${JSON.stringify(folder)} has no .ts or .js file.`);
}

/**
 * @param load Gives a bot's own name, or rejects with an `InputError` if it can't play.
 * @throws An `InputError` for an argument that names no bot at all.
 */
export async function readEntries(
  botArguments: readonly BotArgument[],
  settings: ReadBotOptions,
  load: (bot: BotSpec) => Promise<string>,
): Promise<TournamentEntry[]> {
  if (botArguments.length > MAX_ENTRIES) {
    throw new InputError(
      `A tournament takes at most ${MAX_ENTRIES} bots, not ${botArguments.length}.`,
    );
  }
  const entries: TournamentEntry[] = [];
  for (const { bot, name } of botArguments) {
    const entry = await readEntry(bot, settings, load);
    entries.push({ ...entry, name: name ?? entry.name });
  }
  const names = distinctNames(entries.map(({ name }) => name));
  return entries.map((entry, index) => ({ ...entry, name: itemAt(names, index) }));
}

async function readEntry(
  argument: string,
  settings: ReadBotOptions,
  load: (bot: BotSpec) => Promise<string>,
): Promise<TournamentEntry> {
  let bot: BotSpec | undefined;
  try {
    bot = await readBot(argument, settings);
    return { name: await load(bot), identity: fingerprint(await identityOf(bot)), bot };
  } catch (error) {
    if (!(error instanceof InputError) || !(bot ?? (await isBrokenBot(argument)))) throw error;
    const name = isUrl(argument) ? nameOfUrl(argument) : botName(argument);
    return { name, identity: "broken", problem: error.message };
  }
}

/** A server that is down, or a file that can't be read, is a broken bot. The rest are typos. */
async function isBrokenBot(argument: string): Promise<boolean> {
  return isUrl(argument) ? URL.canParse(argument) : isBotFile(argument) && isFile(argument);
}

/** What decides how a bot plays, as far as that can be seen. Where its file lies does not. */
async function identityOf(bot: BotSpec): Promise<unknown> {
  switch (bot.kind) {
    case "built-in":
      return [bot.kind, bot.name];
    case "sandboxed":
    case "native":
      return [bot.kind, linesOf(bot.source)];
    case "url":
      return [bot.kind, bot.url];
    case "command":
      return [bot.kind, await Promise.all([bot.program, ...bot.args].map(hashIfFile))];
  }
}

async function hashIfFile(word: string): Promise<string> {
  if (!(await isFile(word, MAX_HASHED_BYTES))) return word;
  return hash("sha256", await readFile(word).catch(() => word));
}

async function isFile(path: string, maxBytes = Infinity): Promise<boolean> {
  const found = await stat(path).catch(() => null);
  return found !== null && found.isFile() && found.size <= maxBytes;
}
