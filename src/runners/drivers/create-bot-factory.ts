/** Loads any kind of bot on this thread, through the driver for its kind. */
import { answeringWith, type BotFactory } from "../../arena/bot-instance.ts";
import { portableBotFactory } from "../../arena/portable-bot.ts";
import type { BotSpec } from "../bot-spec.ts";
import { loadSandbox } from "../load-sandbox.ts";
import type { WorkerMonitor } from "../worker-monitor.ts";
import { commandBotFactory } from "./command/command-bot.ts";
import type { CrashedCall, LoadedNativeBot } from "./native/native-bot.ts";
import { nativePythonBotFactory } from "./python/native-python-bot.ts";
import { urlBotFactory } from "./url/url-bot.ts";

const NATIVE_LOAD_MS = 10_000;

interface DriverContext {
  readonly budget: number;
  readonly monitor: WorkerMonitor;
  readonly crashedCalls?: readonly CrashedCall[];
  /** Whether the bot is loaded only to see that it does load. */
  readonly isLoadOnly?: boolean;
}

/** Each file is compiled once on each thread. Its latest text is the only one that is kept. */
const natives = new Map<string, LoadedNativeBot>();

// Sucrase is slow to load, and many runs have no native bot.
let nativeSupport: typeof import("./native/native-bot.ts") | undefined;

/** @throws A `BotLoadError` if the bot does not load. */
export async function createBotFactory(
  bot: BotSpec,
  { budget, monitor, crashedCalls = [], isLoadOnly }: DriverContext,
): Promise<BotFactory> {
  switch (bot.kind) {
    case "built-in":
    case "sandboxed":
      return withHeartbeat(await portableBotFactory(bot, budget, loadSandbox), monitor);
    case "command":
      return withHeartbeat(commandBotFactory(bot, monitor), monitor);
    case "native-python":
      return withHeartbeat(await nativePythonBotFactory(bot, monitor), monitor);
    case "url":
      return withHeartbeat(urlBotFactory(bot), monitor);
    case "native": {
      nativeSupport ??= await import("./native/native-bot.ts");
      let known = natives.get(bot.file);
      if (known?.source !== bot.source) {
        // In a game, loading is nobody's turn, and falls under the general watchdog.
        if (isLoadOnly) monitor.beginCall(0, 0, NATIVE_LOAD_MS);
        known = await nativeSupport.loadNativeBot(bot).finally(() => monitor.endCall());
        natives.set(bot.file, known);
      }
      return nativeSupport.nativeBotFactory(bot, known, monitor, crashedCalls);
    }
  }
}

/** Sends the watchdog a heartbeat at each move. */
function withHeartbeat(factory: BotFactory, monitor: WorkerMonitor): BotFactory {
  return {
    ...factory,
    create(seed, index) {
      const instance = factory.create(seed, index);
      return answeringWith(instance, (turn) => {
        monitor.heartbeat();
        return instance.answer(turn);
      });
    },
  };
}
