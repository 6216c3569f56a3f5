/** Runs untrusted bots, the same way in Node and in a browser. */
import { LRUCache } from "lru-cache";
import type { Answer } from "../bot-api/answer.ts";
import type { Turn } from "../engine/types.ts";
import type { TwistLoader } from "../game/twists/twist-program.ts";
import { BOT_GUEST_API } from "./bot-calls/index.ts";
import { BotSession } from "./bot-session.ts";
import type { GuestLanguage, SourceFile } from "./guest.ts";
import { type Language, languageOf, LANGUAGES } from "./languages.ts";
import { loadBot, type LoadedBot } from "./load-bot.ts";
import { PythonLanguage } from "./python/language.ts";
import { QuickJsLanguage } from "./quickjs/language.ts";

const INTERPRETERS = { typescript: QuickJsLanguage, python: PythonLanguage };

/** A few hundred ordinary bots, or a few that fill their memory as they load. */
const MAX_CACHED_BYTES = 96 * 1024 * 1024;

export interface Sandbox {
  /** Rejects with a `BotLoadError` if the file can't be played. */
  load(bot: SourceFile): Promise<SandboxedBot>;
  readonly loadTwist: TwistLoader;
}

/** A bot that has loaded. It can play any number of games, also at once. */
export interface SandboxedBot {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color?: string;
  /**
   * Begins a game.
   * @param randomSeed 32 hex digits, for its random numbers.
   * @param budget The units of work that each turn adds to its store.
   */
  start(randomSeed: string, budget: number): { answer(turn: Turn): Answer; leave(): void };
}

/**
 * @param readModule Gives the WebAssembly that the build makes for a language: `sandbox.wasm`, or
 * what `python.wasm.gz` holds. It is called for the first bot in each, and again after a failure.
 */
export function createSandbox(
  readModule: (language: Language) => Promise<Uint8Array<ArrayBuffer>>,
): Sandbox {
  const interpreters = new LRUCache<Language, GuestLanguage>({
    max: LANGUAGES.length,
    // In a WebKit worker, `WebAssembly.compile` sometimes settles only when the next message comes.
    fetchMethod: async (language) =>
      new INTERPRETERS[language](new WebAssembly.Module(await readModule(language)), BOT_GUEST_API),
  });
  // A thread is given the same few bots for game after game.
  const bots = new LRUCache<string, LoadedBot, () => LoadedBot>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: ({ program }, key) => program.bytes + 2 * key.length,
    memoMethod: (_key, _stale, { context: load }) => load(),
  });
  return {
    loadTwist: () => Promise.reject(new Error("The sandbox has no binding for twists.")),
    async load(file) {
      const interpreter = await interpreters.forceFetch(languageOf(file.file));
      const key = `${file.file.length} ${file.file}${file.source}`;
      const bot = bots.memo(key, { context: () => loadBot(interpreter, file) });
      return {
        name: bot.name,
        ...(bot.color !== undefined && { color: bot.color }),
        start: (randomSeed, budget) => new BotSession(bot, randomSeed, budget),
      };
    },
  };
}
