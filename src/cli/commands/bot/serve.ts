import { type Command, Option } from "commander";
import { firstTurnsOf } from "../../../arena/first-turns.ts";
import { DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS } from "../../../battlesnake/wire.ts";
import type { Turn } from "../../../engine/types.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { isUrl } from "../../../runners/drivers/url/read-url-bot.ts";
import { readBot } from "../../../runners/read-bot.ts";
import { InputError } from "../../../util/errors.ts";
import { stopOnSignal } from "../../exit.ts";
import {
  addFileFlags,
  type BotFlags,
  integerParser,
  OWN_BOT_FORMS,
} from "../../flags/game-flags.ts";
import { parseAddress, parsePort, parsePublicUrl } from "../../flags/server-flags.ts";
import { SlowProgramError, withCheckedBots } from "../../load-bots.ts";
import { linesOfAnswer } from "../../terminal/bot-logs.ts";
import {
  printable,
  printJson,
  printLine,
  printNote,
  printWarnings,
} from "../../terminal/output.ts";

/** That of Battlesnake's starter projects. */
const DEFAULT_PORT = 8000;
const DEFAULT_MAX_GAMES = 64;
const MAX_SESSIONS = 1024;

interface Flags extends Pick<BotFlags, "native" | "budget"> {
  port: number;
  bind: string;
  publicUrl?: string;
  timeout?: number;
  maxGames: number;
  logs?: true;
  json?: true;
}

export function addServeCommand(bot: Command): void {
  const command = bot
    .command("serve")
    .description("serve a bot as a Battlesnake")
    .argument("<bot>", OWN_BOT_FORMS)
    .addOption(
      new Option("--port <n>", "the port to listen on; 0 picks a free one")
        .env("PORT")
        .argParser(parsePort)
        .default(DEFAULT_PORT),
    )
    .option(
      "--bind <address>",
      "the address to listen on; 0.0.0.0 lets other computers in",
      parseAddress,
      "127.0.0.1",
    )
    .option("--public-url <url>", "its address through a tunnel or a proxy", parsePublicUrl);
  addFileFlags(command)
    .option(
      "--timeout <ms>",
      "the most time that apex, or a native or cmd: bot, gets each turn (default: the game's)",
      integerParser("--timeout", 1, MAX_TIMEOUT_MS),
    )
    .option(
      "--max-games <n>",
      "how many games to hold at once",
      integerParser("--max-games", 1, MAX_SESSIONS),
      DEFAULT_MAX_GAMES,
    )
    .option("--logs", "show what the bot logs and marks, and not only its faults")
    .option("--json", "print the address as a line of JSON")
    .action(serve);
}

async function serve(argument: string, flags: Flags): Promise<void> {
  if (isUrl(argument)) throw new InputError(`That is a server already. Give ${OWN_BOT_FORMS}.`);
  const { timeout = MAX_TIMEOUT_MS, logs = false } = flags;
  await checkBot(argument, flags);
  const bot = await readBot(argument, { native: !!flags.native, timeoutMs: timeout });
  const { serveBot } = await import("../../../server/bot-server/serve-bot.ts");
  const { url, close } = await serveBot(bot, {
    ...flags,
    maxTimeoutMs: timeout,
    warn: printNote,
    onAnswer(answer, gameId, turn) {
      for (const line of linesOfAnswer(answer, logs)) {
        printNote(`[game ${printable(gameId)}, turn ${turn}] ${line}`);
      }
    },
  });
  stopOnSignal(close);
  if (flags.json) printJson({ url });
  else printLine(`${argument} is a Battlesnake at ${url}`);
}

/** It is tried on another thread, where a file that never finishes loading can be stopped. */
async function checkBot(argument: string, flags: Flags): Promise<void> {
  const { timeout = DEFAULT_TIMEOUT_MS } = flags;
  const firstTurns = (): Turn[] =>
    firstTurnsOf(resolveSetup({ mode: "battlesnake", seed: 1, players: 2 }));
  try {
    await withCheckedBots([argument], { ...flags, timeout, jobs: 1 }, firstTurns, () => undefined);
  } catch (error) {
    // With no --timeout, the games that come may allow it more than the trial did.
    if (!(error instanceof SlowProgramError) || flags.timeout !== undefined) throw error;
    printWarnings([error.message]);
  }
}
