import { performance } from "node:perf_hooks";
import { inspect } from "node:util";
import type { BotFactory, BotInstance } from "../../../arena/bot-instance.ts";
import { randomSeedOf } from "../../../arena/seeds.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer, Mark } from "../../../bot-api/answer.ts";
import { type BotHost, withHost } from "../../../bot-api/host.ts";
import { Random, type Seed } from "../../../engine/random.ts";
import type { Cell, Turn } from "../../../engine/types.ts";
import { BotLoadError, type Diagnosis, withLocation } from "../../../sandbox/bot-errors.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { withLanguageAdvice } from "../../../sandbox/guess-language.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import {
  describeMissingMove,
  exportsOf,
  findMove,
  type MoveFunction,
} from "../../../sandbox/quickjs/move-export.ts";
import { validateMove } from "../../../sandbox/quickjs/validate-move.ts";
import type { NativeBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { DISMISSED_FAULT, GRACE_MS, START_UP_MS, timeoutFault } from "../time-limits.ts";
import { TurnLog } from "../turn-log.ts";
import { installBotGlobals, setBotGlobals } from "./bot-globals.ts";
import { NativeModule } from "./module-loader.ts";

export interface LoadedNativeBot extends NativeBot {
  readonly name: string;
  readonly color?: string;
  readonly main: NativeModule;
}

/** A call that crashed the worker. When the game is played again, that call is not made. */
export interface CrashedCall {
  readonly seat: number;
  readonly turn: number;
  readonly fault: string;
  /** Whether it ran past its time, as opposed to exiting or filling the memory. */
  readonly wasStuck: boolean;
}

/** @throws A `BotLoadError` if it does not load. */
export async function loadNativeBot(bot: NativeBot): Promise<LoadedNativeBot> {
  installBotGlobals();
  let main: NativeModule;
  try {
    main = new NativeModule(bot);
  } catch (error) {
    throw withLanguageAdvice(error, bot);
  }
  const exported = await main.firstRun().catch((error: unknown) => {
    if (error instanceof BotLoadError) throw error;
    const { line, reason } = diagnose(main, error);
    throw new BotLoadError(bot.file, line, reason);
  });
  const exports = exportsOf(exported);
  if (!findMove(exports)) {
    const { line, reason } = main.diagnoser.missingMove(describeMissingMove(exports));
    throw new BotLoadError(bot.file, line, reason);
  }
  const name = botName(bot.file, typeof exports.name === "string" ? exports.name : "");
  return { ...bot, main, name, ...(typeof exports.color === "string" && { color: exports.color }) };
}

export function nativeBotFactory(
  bot: LoadedNativeBot,
  monitor: WorkerMonitor,
  crashedCalls: readonly CrashedCall[],
): BotFactory {
  return {
    name: bot.name,
    color: bot.color,
    create: (seed, seat) => new NativeBotInstance(bot, seed, seat, monitor, crashedCalls),
  };
}

class NativeBotInstance implements BotInstance, BotHost {
  readonly name: string;
  readonly timings = noTimings();
  readonly random: Random;
  readonly log = new TurnLog();
  private readonly bot: LoadedNativeBot;
  private readonly seat: number;
  private readonly monitor: WorkerMonitor;
  private readonly crashedCalls: readonly CrashedCall[];
  private move: MoveFunction | null = null;
  private marks: Mark[] | null = null;
  private deadline = Infinity;
  private restarts = 0;

  constructor(
    bot: LoadedNativeBot,
    seed: Seed,
    seat: number,
    monitor: WorkerMonitor,
    crashedCalls: readonly CrashedCall[],
  ) {
    this.name = bot.name;
    this.random = Random.fromSeed(randomSeedOf(seed, seat));
    this.bot = bot;
    this.seat = seat;
    this.monitor = monitor;
    this.crashedCalls = crashedCalls.filter((crash) => crash.seat === seat);
  }

  answer(turn: Turn): Answer {
    if (this.restarts >= LIMITS.strikes) return { move: null, fault: DISMISSED_FAULT };
    const crash = this.crashedCalls.find((one) => one.turn === turn.turn);
    if (crash) {
      this.restarts++;
      if (crash.wasStuck) noteTiming(this.timings, this.bot.timeoutMs + GRACE_MS, true);
      this.move = null;
      return { move: null, fault: `${crash.fault} It starts afresh.` };
    }
    setBotGlobals(this);
    const answer = this.log.addTo(this.think(turn));
    setBotGlobals(null);
    this.monitor.endCall();
    const { marks } = this;
    this.marks = null;
    return marks ? { ...answer, marks } : answer;
  }

  /** A bot in JavaScript may pass anything, and only plain data can leave the thread. */
  mark({ x, y }: Record<keyof Cell, unknown>, label: unknown): void {
    this.marks ??= [];
    if (this.marks.length >= LIMITS.marks) return;
    this.marks.push({
      x: Number(x),
      y: Number(y),
      label: String(label).slice(0, LIMITS.labelCharacters),
    });
  }

  budgetLeft(): number {
    return Math.max(0, Math.min(1, (this.deadline - performance.now()) / this.bot.timeoutMs));
  }

  private think(turn: Turn): Answer {
    const { timeoutMs, file, main } = this.bot;
    try {
      if (!this.move) {
        this.monitor.beginCall(this.seat, turn.turn, START_UP_MS);
        this.move = findMove(exportsOf(main.run())) ?? null;
      }
      const { move } = this;
      if (!move)
        return { move: null, fault: withLocation(file, null, "It no longer exports move.") };
      turn.timeoutMs = timeoutMs;
      this.monitor.beginCall(this.seat, turn.turn, timeoutMs + GRACE_MS);
      this.deadline = performance.now() + timeoutMs;
      const returned = withHost(this, () => move(turn), turn);
      const overrunMs = performance.now() - this.deadline;
      noteTiming(this.timings, Math.max(0, timeoutMs + overrunMs), overrunMs > 0);
      if (overrunMs > 0) return { move: null, fault: timeoutFault(timeoutMs) };
      return validateMove(returned);
    } catch (error) {
      const { line, reason } = diagnose(main, error);
      const fault = withLocation(file, line, reason);
      return { move: null, fault, ...(line !== null && { line }) };
    }
  }
}

function diagnose(file: NativeModule, thrown: unknown): Diagnosis {
  const text =
    thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `It threw ${inspect(thrown)}.`;
  return file.diagnoser.error(text.slice(0, LIMITS.faultCharacters), file.positionOf(thrown));
}
