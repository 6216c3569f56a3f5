/** Makes any kind of bot ready to play on this thread. */
import { portableBotFactory } from "../arena/portable-bot.ts";
import { answeringWith, type BotFactory } from "../arena/bot-instance.ts";
import type { Sandbox } from "../sandbox/index.ts";
import type { Bot } from "./bot.ts";
import { commandEntrant } from "./command-entrant.ts";
import type { Monitor } from "./monitor.ts";
import type { Casualty, LoadedNativeBot } from "./native-entrant.ts";
import { urlEntrant } from "./url-entrant.ts";

const NATIVE_LOAD_MS = 10_000;

interface Circumstances {
  readonly budget: number;
  readonly monitor: Monitor;
  readonly casualties?: readonly Casualty[];
  /** Whether the bot is loaded only to see that it does load. */
  readonly isTrial?: boolean;
}

/** Each file is compiled once on each thread. Its latest text is the only one that is kept. */
const natives = new Map<string, LoadedNativeBot>();

// QuickJS and sucrase are slow to load, and many runs need neither.
const sandbox = async (): Promise<Sandbox> => (await import("./load-sandbox.ts")).loadSandbox();
let nativeSupport: typeof import("./native-entrant.ts") | undefined;

/** @throws A `BotLoadError` if the bot does not load. */
export async function entrantFor(
  bot: Bot,
  { budget, monitor, casualties = [], isTrial }: Circumstances,
): Promise<BotFactory> {
  switch (bot.kind) {
    case "built-in":
    case "sandboxed":
      return beating(await portableBotFactory(bot, budget, sandbox), monitor);
    case "command":
      return beating(commandEntrant(bot, monitor), monitor);
    case "url":
      return beating(urlEntrant(bot), monitor);
    case "native": {
      nativeSupport ??= await import("./native-entrant.ts");
      let known = natives.get(bot.file);
      if (known?.source !== bot.source) {
        // In a game, loading is nobody's turn, and falls under the general watchdog.
        if (isTrial) monitor.beginCall(0, 0, NATIVE_LOAD_MS);
        known = await nativeSupport.loadNativeBot(bot).finally(() => monitor.endCall());
        natives.set(bot.file, known);
      }
      const timed = { ...known, timeoutMs: bot.timeoutMs };
      return nativeSupport.nativeEntrant(timed, monitor, casualties);
    }
  }
}

/** Shows the watchdog a sign of life at each move. */
function beating(entrant: BotFactory, monitor: Monitor): BotFactory {
  return {
    ...entrant,
    create(seed, index) {
      const seat = entrant.create(seed, index);
      return answeringWith(seat, (turn) => {
        monitor.beat();
        return seat.answer(turn);
      });
    },
  };
}
