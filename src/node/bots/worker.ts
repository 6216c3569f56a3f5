/** What each of `BotPool`'s threads runs. It is an entry of the build. */
import { tryBotTest } from "../../arena/bot-tests.ts";
import { playJob } from "../../arena/play-job.ts";
import { entrantOf } from "../../arena/portable-entrant.ts";
import type { Entrant } from "../../arena/seat.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import type { Sandbox } from "../../sandbox/index.ts";
import type { Bot } from "./bot.ts";
import { checkCommand, commandEntrant } from "./command-entrant.ts";
import { Monitor } from "./monitor.ts";
import type { LoadedNativeBot } from "./native-entrant.ts";
import type { Order, Reply, Results, Task } from "./tasks.ts";

const NATIVE_LOAD_MS = 10_000;

/** Each file is compiled once on each thread. Its latest text is the only one that is kept. */
const sandboxed = new Map<string, { source: string; budget: number; entrant: Entrant }>();
const natives = new Map<string, LoadedNativeBot>();

// QuickJS and sucrase are slow to load, and many runs need neither.
const sandbox = async (): Promise<Sandbox> => (await import("../sandbox-files.ts")).loadSandbox();
let nativeSupport: typeof import("./native-entrant.ts") | undefined;

export default async function carryOut(order: Order): Promise<Reply> {
  try {
    return { result: await resultOf(order, new Monitor(order.memory)) };
  } catch (error) {
    if (error instanceof BotLoadError) {
      return { loadError: { file: error.file, line: error.line, reason: error.reason } };
    }
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}

async function resultOf(order: Order, monitor: Monitor): Promise<Results[Task["kind"]]> {
  const { task } = order;
  const enter = (bot: Bot): Promise<Entrant> => entrantFor(bot, order, monitor);
  if (task.kind === "game") return playJob(task, enter);
  const bot = itemAt(task.bots, 0);
  if (task.kind === "test") return tryBotTest(task.test, await enter(bot));
  if (bot.kind === "command") await checkCommand(bot, monitor);
  return (await enter(bot)).name;
}

async function entrantFor(
  bot: Bot,
  { task, casualties }: Order,
  monitor: Monitor,
): Promise<Entrant> {
  const { budget } = task;
  switch (bot.kind) {
    case "built-in":
      return beating(await entrantOf(bot, budget, sandbox), monitor);
    case "command":
      return beating(commandEntrant(bot, monitor), monitor);
    case "sandboxed": {
      let known = sandboxed.get(bot.file);
      if (known?.source !== bot.source || known.budget !== budget) {
        known = { source: bot.source, budget, entrant: await entrantOf(bot, budget, sandbox) };
        sandboxed.set(bot.file, known);
      }
      return beating(known.entrant, monitor);
    }
    case "native": {
      nativeSupport ??= await import("./native-entrant.ts");
      let known = natives.get(bot.file);
      if (known?.source !== bot.source || known.timeoutMs !== bot.timeoutMs) {
        // In a game, loading is nobody's turn, and falls under the general watchdog.
        if (task.kind === "name") monitor.beginCall(0, 0, NATIVE_LOAD_MS);
        known = await nativeSupport.loadNativeBot(bot).finally(() => monitor.endCall());
        natives.set(bot.file, known);
      }
      return nativeSupport.nativeEntrant(known, monitor, casualties);
    }
  }
}

/** Shows the watchdog a sign of life at each move. */
function beating(entrant: Entrant, monitor: Monitor): Entrant {
  return {
    name: entrant.name,
    sit(seed, index) {
      const seat = entrant.sit(seed, index);
      return {
        name: seat.name,
        answer(turn) {
          monitor.beat();
          return seat.answer(turn);
        },
        leave: () => seat.leave?.(),
      };
    },
  };
}
