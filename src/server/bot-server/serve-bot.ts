import { readRequest } from "../../battlesnake/read-request.ts";
import { API_VERSION, DEFAULT_TIMEOUT_MS } from "../../battlesnake/wire.ts";
import type { Answer } from "../../bot-api/answer.ts";
import type { Bot } from "../../runners/bot.ts";
import { entrantFor } from "../../runners/entrants.ts";
import { interruptible } from "../../runners/interruptible.ts";
import { Monitor } from "../../runners/monitor.ts";
import { VERSION } from "../../platform/installation.ts";
import { isLoopback, localUrl } from "../http/addresses.ts";
import { createGuardedApp } from "../http/guarded-app.ts";
import { type Enter, HeldGames } from "./held-games.ts";
import { listen } from "../http/listen.ts";
import { SharedTime, thinkingMsOf } from "./shared-time.ts";

const MAX_BODY_BYTES = 1024 * 1024;
const DEFAULT_COLOR = "#2a9d8f";

export interface BotServerOptions {
  bind: string;
  /** It also answers to the name in this. */
  publicUrl?: string;
  /** 0 picks a free one. */
  port: number;
  budget: number;
  maxGames: number;
  /** The most that a timed bot is given for a move, whatever a game allows. */
  maxTimeoutMs: number;
  onAnswer: (answer: Answer, gameId: string, turn: number) => void;
  warn: (message: string) => void;
}

/** Serves a bot as a Battlesnake. It runs on this thread. */
export async function serveBot(
  bot: Bot,
  { bind, publicUrl, port, budget, maxGames, maxTimeoutMs, onAnswer, warn }: BotServerOptions,
): Promise<{ url: string; close: () => Promise<void> }> {
  const time = new SharedTime();
  const enter: Enter = async (askedMs, monitor) => {
    const allowedMs = askedMs || DEFAULT_TIMEOUT_MS;
    const timeoutMs = Math.min(allowedMs, maxTimeoutMs);
    const timed = "timeoutMs" in bot ? { ...bot, timeoutMs } : bot;
    const entrant = await entrantFor(timed, { budget, monitor });
    if (bot.kind === "built-in") {
      return time.timed(entrant, Math.min(thinkingMsOf(allowedMs), maxTimeoutMs));
    }
    return bot.kind === "native" ? interruptible(entrant, timeoutMs) : entrant;
  };
  // Loading now keeps it out of the first game's time.
  const { color = DEFAULT_COLOR } = await enter(DEFAULT_TIMEOUT_MS, new Monitor());
  const games = new HeldGames(enter, maxGames);
  const name = publicUrl === undefined ? bind : new URL(publicUrl).hostname;
  const app = await createGuardedApp({ bind: name, isShared: !isLoopback(bind) }, warn);
  const limits = { bodyLimit: MAX_BODY_BYTES };

  app.get("/", () => ({
    apiversion: API_VERSION,
    author: "",
    color,
    head: "default",
    tail: "default",
    version: VERSION,
  }));
  app.post("/start", limits, async ({ body }) => {
    await games.start(readRequest(body));
    return {};
  });
  app.post("/move", limits, async ({ body }) => {
    const request = readRequest(body);
    const { move, answer } = await games.move(request);
    onAnswer(answer, request.game.id, request.turn);
    return { move };
  });
  app.post("/end", limits, async ({ body }) => {
    await games.end(readRequest(body));
    return {};
  });

  const close = async (): Promise<void> => {
    await app.close();
    await games.close();
  };
  try {
    return { url: localUrl(bind, await listen(app, bind, port)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
