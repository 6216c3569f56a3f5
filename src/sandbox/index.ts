/** Runs untrusted bots, the same way in Node and in a browser. */
import { LRUCache } from "lru-cache";
import type { Answer } from "../bot-api/answer.ts";
import type { Turn } from "../engine/types.ts";
import { BOT_GUEST_API } from "./bot-calls/index.ts";
import { BotSession } from "./bot-session.ts";
import type { SourceFile } from "./guest.ts";
import { loadBot, type LoadedBot } from "./load-bot.ts";
import { QuickJsLanguage } from "./quickjs/language.ts";

/** A few hundred ordinary bots, or a few that fill their memory as they load. */
const MAX_CACHED_BYTES = 96 * 1024 * 1024;

export interface Sandbox {
  /** Rejects with a `BotLoadError` if the file can't be played. */
  load(bot: SourceFile): Promise<SandboxedBot>;
}

/** A bot that has loaded. It can play any number of games, also at once. */
export interface SandboxedBot {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color?: string;
  /**
   * Begins a game.
   * @param randomSeed 32 hex digits, for its `Math.random`.
   * @param budget The units of work that each turn adds to its store.
   */
  start(randomSeed: string, budget: number): { answer(turn: Turn): Answer; leave(): void };
}

/** @param wasm The content of `sandbox.wasm`, which the build makes. */
export function createSandbox(wasm: Uint8Array<ArrayBuffer>): Sandbox {
  // In a WebKit worker, `WebAssembly.compile` sometimes settles only when the next message comes.
  const language = new QuickJsLanguage(new WebAssembly.Module(wasm), BOT_GUEST_API);
  // A thread is given the same few bots for game after game.
  const cache = new LRUCache<string, LoadedBot, SourceFile>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: ({ program }, key) => program.bytes + 2 * key.length,
    memoMethod: (_key, _stale, { context }) => loadBot(language, context),
  });
  return {
    load: (file) =>
      new Promise((resolve) => {
        const bot = cache.memo(`${file.file.length} ${file.file}${file.source}`, { context: file });
        resolve({
          name: bot.name,
          ...(bot.color !== undefined && { color: bot.color }),
          start: (randomSeed, budget) => new BotSession(bot, randomSeed, budget),
        });
      }),
  };
}
