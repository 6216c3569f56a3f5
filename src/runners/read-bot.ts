import { realpath } from "node:fs/promises";
import { builtInBotFactory } from "../arena/built-in-bot.ts";
import { readTextFile } from "../platform/read-file.ts";
import { languageOf, SOURCE_EXTENSION } from "../sandbox/languages.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { quote } from "../util/text.ts";
import type { BotSpec } from "./bot-spec.ts";
import { splitCommand } from "./drivers/command/split-command.ts";
import { findPython } from "./drivers/python/find-python.ts";
import { isUrl, readUrlBot } from "./drivers/url/read-url-bot.ts";

/** What `isBotFile` accepts, for messages. */
export const BOT_FILE = ".py, .ts or .js file";

const COMMAND_PREFIX = "cmd:";
/** The limit on source is in UTF-8 with LF, and the same text takes more as UTF-16 with CRLF. */
const MAX_FILE_BYTES = 4 * LIMITS.sourceBytes;

export interface ReadBotOptions {
  /** Whether files run outside the sandbox. */
  readonly native: boolean;
  readonly timeoutMs: number;
}

export function isBotFile(path: string): boolean {
  return SOURCE_EXTENSION.test(path);
}

export function readSourceFile(path: string, noun: "bot" | "twist"): Promise<string> {
  return readTextFile(path, MAX_FILE_BYTES, noun);
}

/** Null if the argument is no `cmd:` bot. */
export function commandWordsOf(argument: string): string[] | null {
  return argument.startsWith(COMMAND_PREFIX)
    ? splitCommand(argument.slice(COMMAND_PREFIX.length))
    : null;
}

/**
 * Reads a `BOT` argument. A file is read once, so saving it during a run changes nothing.
 * @throws An `InputError` if it names no bot.
 */
export async function readBot(
  argument: string,
  { native, timeoutMs }: ReadBotOptions,
): Promise<BotSpec> {
  if (isUrl(argument)) return readUrlBot(argument, timeoutMs);
  const words = commandWordsOf(argument);
  if (words) {
    const [program, ...args] = words;
    if (program) return { kind: "command", program, args, timeoutMs };
    throw new InputError('cmd: needs a command, as in "cmd:python3 bot.py", with the quotes.');
  }
  if (isBotFile(argument)) {
    const source = await readSourceFile(argument, "bot");
    if (!native) return { kind: "sandboxed", file: argument, source };
    const bot = { file: argument, path: await realpath(argument), source, timeoutMs };
    return languageOf(argument) === "python"
      ? { kind: "native-python", ...bot, python: findPython() }
      : { kind: "native", ...bot };
  }
  if (/[./\\:]/.test(argument)) {
    throw new InputError(
      `${quote(argument)} is not a ${BOT_FILE}. A bot in another language is given as a command, such as "cmd:ruby bot.rb", or as a URL that begins with http://.`,
    );
  }
  try {
    return { kind: "built-in", name: builtInBotFactory(argument).name };
  } catch (error) {
    throw new InputError(`${messageOf(error)} Or give a ${BOT_FILE}, or "cmd:COMMAND".`);
  }
}
