/** Runs untrusted bots and twists, the same way in Node and in a browser. */
import { LRUCache } from "lru-cache";
import type { ParamValues } from "../bot-api/params.ts";
import type { TwistLoader } from "../game/twists/twist-program.ts";
import { BOT_GUEST_API } from "./bot-calls/index.ts";
import { BotSession } from "./bot-session.ts";
import type { GuestApi, GuestLanguage, GuestProgram, SourceFile } from "./guest.ts";
import { type Language, languageOf, LANGUAGES } from "./languages.ts";
import { type BotFacts, loadBot } from "./load-bot.ts";
import { loadTwist } from "./load-twist.ts";
import { PythonLanguage } from "./python/language.ts";
import { QuickJsLanguage } from "./quickjs/language.ts";
import { TWIST_GUEST_API } from "./twist-calls/index.ts";
import { TwistSession } from "./twist-session.ts";

const INTERPRETERS = { typescript: QuickJsLanguage, python: PythonLanguage };

/** A few hundred ordinary bots, or a few that fill their memory as they load. */
const MAX_CACHED_BYTES = 96 * 1024 * 1024;

export interface Sandbox {
  /** Rejects with a `BotLoadError` if the file can't be played. */
  load(bot: SourceFile): Promise<SandboxedBot>;
  /** Rejects with a `BotLoadError` too, which has the file and the line. */
  readonly loadTwist: TwistLoader;
}

/** A bot that has loaded. It can play any number of games, also at once. */
export interface SandboxedBot extends BotFacts {
  /**
   * Begins a game.
   * @param randomSeed 32 hex digits, for its random numbers.
   * @param budget The units of work that each turn adds to its store.
   */
  start(randomSeed: string, budget: number, params?: ParamValues): BotSession;
}

/**
 * @param readWasm Gives the WebAssembly that the build makes for a language: `sandbox.wasm`, or
 * what `python.wasm.gz` holds. It is called for the first file in each, and again after a failure.
 */
export function createSandbox(
  readWasm: (language: Language) => Promise<Uint8Array<ArrayBuffer>>,
): Sandbox {
  const modules = new LRUCache<Language, WebAssembly.Module>({
    max: LANGUAGES.length,
    // In a WebKit worker, `WebAssembly.compile` sometimes settles only when the next message comes.
    fetchMethod: async (language) => new WebAssembly.Module(await readWasm(language)),
  });

  function loaderOf<State, Loaded extends { program: GuestProgram }>(
    api: GuestApi<State>,
    load: (interpreter: GuestLanguage<State>, file: SourceFile) => Loaded,
  ): (file: SourceFile) => Promise<Loaded> {
    const interpreters: Partial<Record<Language, GuestLanguage<State>>> = {};
    // A thread is given the same few files for game after game.
    const loaded = new LRUCache<string, Loaded, () => Loaded>({
      maxSize: MAX_CACHED_BYTES,
      sizeCalculation: ({ program }, key) => program.bytes + 2 * key.length,
      memoMethod: (_key, _stale, { context: loadNow }) => loadNow(),
    });
    return async (file) => {
      const language = languageOf(file.file);
      const module = await modules.forceFetch(language);
      const interpreter = (interpreters[language] ??= new INTERPRETERS[language](module, api));
      const key = [file, ...(file.modules ?? [])]
        .map((one) => `${one.file.length} ${one.source.length} ${one.file}${one.source}`)
        .join("");
      return loaded.memo(key, { context: () => load(interpreter, file) });
    };
  }

  const botOf = loaderOf(BOT_GUEST_API, loadBot);
  const twistOf = loaderOf(TWIST_GUEST_API, loadTwist);
  return {
    async load(file) {
      const bot = await botOf(file);
      return {
        name: bot.name,
        ...(bot.color !== undefined && { color: bot.color }),
        info: bot.info,
        params: bot.params,
        start: (randomSeed, budget, params) => new BotSession(bot, randomSeed, budget, params),
      };
    },
    async loadTwist(file) {
      const twist = await twistOf(file);
      return { info: twist.info, createRunner: () => new TwistSession(twist) };
    },
  };
}
