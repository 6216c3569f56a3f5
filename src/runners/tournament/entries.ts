import { hash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import { distinctNames } from "../../arena/distinct-names.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { botName } from "../../sandbox/bot-name.ts";
import { joinSources } from "../../sandbox/joined-source.ts";
import { languageOf } from "../../sandbox/languages.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { linesOf } from "../../util/text.ts";
import { splitBotArgument } from "../bot-argument.ts";
import type { BotSpec } from "../bot-spec.ts";
import { NoPythonError } from "../drivers/python/find-python.ts";
import { isUrl, nameOfUrl } from "../drivers/url/read-url-bot.ts";
import { commandWordsOf, isBotFile, readBot, type ReadBotOptions } from "../read-bot.ts";
import type { BotArgument } from "./bot-arguments.ts";

export const MAX_ENTRIES = 1000;
const MAX_HASHED_BYTES = 256 * 1024 * 1024;
/** Begins the identity of a Python file, so that a tournament shows whether it began with any. */
const PYTHON_PREFIX = "python:";
const BROKEN = "broken";
const STAYS_OUT =
  "It could not play when this tournament began. To let it in, choose another --out.";

/** A bot in a tournament. One that is broken stays in, and loses. */
export type TournamentEntry = {
  readonly name: string;
  /** It changes when the bot does. */
  readonly identity: string;
  /** Whether its name was given a number, as an earlier bot has it too. */
  readonly isNumbered?: boolean;
} & ({ readonly bot: BotSpec } | { readonly problem: string });

export function isPythonFile({ identity }: Pick<TournamentEntry, "identity">): boolean {
  return identity.startsWith(PYTHON_PREFIX);
}

/**
 * @param load Gives a bot's own name, or rejects with an `InputError` if it can't play.
 * @param begunWith The bots of the tournament that is resumed. One that was broken stays so, since
 *   a mend, or a later version of Snakeyard, can't undo the games that it has lost.
 * @throws An `InputError` for an argument that names no bot at all.
 */
export async function readEntries(
  botArguments: readonly BotArgument[],
  settings: ReadBotOptions,
  load: (bot: BotSpec) => Promise<string>,
  begunWith: readonly Pick<TournamentEntry, "identity">[] = [],
): Promise<TournamentEntry[]> {
  if (botArguments.length > MAX_ENTRIES) {
    throw new InputError(
      `A tournament takes at most ${MAX_ENTRIES} bots, not ${botArguments.length}.`,
    );
  }
  const entries: TournamentEntry[] = [];
  // In a class's folder, nobody plays with another's code.
  const found = botArguments.filter(({ isFound, name }) => isFound ?? name !== undefined);
  const excluded = new Set(
    await Promise.all(found.map(({ bot }) => realpath(bot).catch(() => bot))),
  );
  for (const { bot: argument, name } of botArguments) {
    const { bot } = splitBotArgument(argument);
    const read = await readEntry(argument, { ...settings, excluded }, load);
    const wasBroken = begunWith[entries.length]?.identity.endsWith(BROKEN);
    const entry = wasBroken && "bot" in read ? brokenEntry(bot, STAYS_OUT) : read;
    const isPython = languageOf(bot) === "python" && !isUrl(bot) && !commandWordsOf(bot);
    const identity = (isPython ? PYTHON_PREFIX : "") + entry.identity;
    entries.push({ ...entry, name: name ?? entry.name, identity });
  }
  const names = distinctNames(entries.map(({ name }) => name));
  return entries.map((entry, index) => {
    const name = itemAt(names, index);
    return { ...entry, name, isNumbered: name !== entry.name };
  });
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
    if (error instanceof NoPythonError) throw error;
    const { bot: bare } = splitBotArgument(argument);
    if (!(error instanceof InputError) || !(bot ?? (await isBrokenBot(bare)))) throw error;
    return brokenEntry(bare, error.message);
  }
}

function brokenEntry(bot: string, problem: string): TournamentEntry {
  return { name: isUrl(bot) ? nameOfUrl(bot) : botName(bot), identity: BROKEN, problem };
}

/** A server that is down, or a file that can't be read, is a broken bot. The rest are typos. */
async function isBrokenBot(argument: string): Promise<boolean> {
  return isUrl(argument) ? URL.canParse(argument) : isBotFile(argument) && isFile(argument);
}

/** What decides how a bot plays, beside the parameters in its name. Where its file lies does not. */
export async function identityOf(bot: BotSpec): Promise<unknown> {
  switch (bot.kind) {
    case "built-in":
      return [bot.kind, bot.name];
    case "sandboxed":
    case "native":
    case "native-python":
      return [bot.kind, linesOf(joinSources(bot)), ...(bot.isBattlesnake ? ["battlesnake"] : [])];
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
