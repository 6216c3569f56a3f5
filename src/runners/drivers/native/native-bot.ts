import { performance } from "node:perf_hooks";
import { inspect } from "node:util";
import type { BotFactory } from "../../../arena/bot-instance.ts";
import { fileBotFactory, type FileInstance } from "../../../arena/file-bot.ts";
import { randomSeedOf } from "../../../arena/seeds.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer, Reply } from "../../../bot-api/answer.ts";
import { type BotHost, withHost } from "../../../bot-api/host.ts";
import { Params } from "../../../bot-api/params.ts";
import { Random, type Seed } from "../../../engine/random.ts";
import type { Cell, Turn } from "../../../engine/types.ts";
import { plainColor, readInfo } from "../../../sandbox/battlesnake-info.ts";
import type { RequestCall } from "../../../sandbox/bot-calls/index.ts";
import { BotLoadError, type Diagnosis, withLocation } from "../../../sandbox/bot-errors.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { CallOutput } from "../../../sandbox/call-output.ts";
import { withLanguageAdvice } from "../../../sandbox/guess-language.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import type { BotFacts } from "../../../sandbox/load-bot.ts";
import {
  createRequestHandler,
  handlersOf,
  infoOf,
  ServerStub,
  validateReply,
} from "../../../sandbox/quickjs/battlesnake-handlers.ts";
import {
  describeMissingMove,
  type Exports,
  exportsOf,
  findMove,
} from "../../../sandbox/quickjs/move-export.ts";
import { validateMove } from "../../../sandbox/quickjs/validate-move.ts";
import type { NativeBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { DISMISSED_FAULT, GRACE_MS, START_UP_MS, timeoutFault } from "../time-limits.ts";
import { TurnLog } from "../turn-log.ts";
import { installBotGlobals, setBotGlobals } from "./bot-globals.ts";
import { NativeModule } from "./module-loader.ts";

export interface LoadedNativeBot extends BotFacts {
  readonly source: string;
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
  const params = new Params();
  const run = (): TopLevel => runTopLevel(main, params);
  const { exports, handlers, json } = await NativeModule.firstRun(run).catch((error: unknown) => {
    if (error instanceof BotLoadError) throw error;
    const { line, reason } = diagnose(main, error);
    throw new BotLoadError(bot.file, line, reason);
  });
  if (!findMove(handlers)) {
    const { line, reason } = main.diagnoser.missingMove(describeMissingMove(exports));
    throw new BotLoadError(bot.file, line, reason);
  }
  const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
  const info = readInfo(json, bot);
  const name = botName(bot.file, textOf(exports.name));
  const color = plainColor(info?.color ?? textOf(exports.color));
  return { source: bot.source, main, name, color, info, params: params.declared };
}

interface TopLevel {
  readonly exports: Exports;
  readonly handlers: Exports;
  /** What its `info` returned. */
  readonly json: string;
}

function runTopLevel(main: NativeModule, params: Params): TopLevel {
  return withHost({ params, mark: () => undefined, budgetLeft: () => 1 }, () => {
    const server = new ServerStub();
    const exports = exportsOf(main.run(server));
    const handlers = handlersOf(exports, server);
    return { exports, handlers, json: infoOf(handlers, server) };
  });
}

export function nativeBotFactory(
  bot: NativeBot,
  loaded: LoadedNativeBot,
  monitor: WorkerMonitor,
  crashedCalls: readonly CrashedCall[],
): BotFactory {
  const code = { ...bot, main: loaded.main };
  return fileBotFactory(
    loaded,
    bot,
    (seed, seat) => new NativeBotInstance(code, seed, seat, monitor, crashedCalls),
  );
}

type NativeCode = NativeBot & Pick<LoadedNativeBot, "main">;

/** The two ways into a file whose top level has run. */
interface EntryPoints {
  move(turn: Turn): unknown;
  handle(call: RequestCall): unknown;
}

class NativeBotInstance implements FileInstance, BotHost {
  readonly params: Params;
  readonly timings = noTimings();
  readonly random: Random;
  readonly log = new TurnLog();
  private readonly bot: NativeCode;
  private readonly seat: number;
  private readonly monitor: WorkerMonitor;
  private readonly crashedCalls: readonly CrashedCall[];
  private entryPoints: EntryPoints | null = null;
  /** Holds only marks, and is made for the first of a turn. */
  private output: CallOutput | null = null;
  private deadline = Infinity;
  private restarts = 0;

  constructor(
    bot: NativeCode,
    seed: Seed,
    seat: number,
    monitor: WorkerMonitor,
    crashedCalls: readonly CrashedCall[],
  ) {
    this.params = new Params(bot.params);
    this.random = Random.fromSeed(randomSeedOf(seed, seat));
    this.bot = bot;
    this.seat = seat;
    this.monitor = monitor;
    this.crashedCalls = crashedCalls.filter((crash) => crash.seat === seat);
  }

  answer(turn: Turn): Answer {
    turn.timeoutMs = this.bot.timeoutMs;
    return this.ask(turn, (code) => validateMove(code.move(turn)));
  }

  answerRequest(turn: Turn, call: RequestCall): Reply {
    return this.ask(turn, (code) => {
      const returned = code.handle(call);
      return call.isEnd ? { move: null } : validateReply(returned);
    });
  }

  private ask(turn: Turn, call: (code: EntryPoints) => Reply): Reply {
    if (this.restarts >= LIMITS.strikes) return { move: null, fault: DISMISSED_FAULT };
    const crash = this.crashedCalls.find((one) => one.turn === turn.turn);
    if (crash) {
      this.restarts++;
      if (crash.wasStuck) noteTiming(this.timings, this.bot.timeoutMs + GRACE_MS, true);
      this.entryPoints = null;
      return { move: null, fault: `${crash.fault} It starts afresh.` };
    }
    setBotGlobals(this);
    const answer = this.log.addTo(this.think(turn, call));
    setBotGlobals(null);
    this.monitor.endCall();
    const marks = this.output?.marks;
    this.output = null;
    return marks?.length ? { ...answer, marks } : answer;
  }

  /** A bot in JavaScript may pass anything, and only plain data can leave the thread. */
  mark({ x, y }: Record<keyof Cell, unknown>, label: unknown): void {
    this.output ??= new CallOutput();
    this.output.addMark({
      x: Number(x),
      y: Number(y),
      label: String(label).slice(0, LIMITS.labelCharacters),
    });
  }

  budgetLeft(): number {
    return Math.max(0, Math.min(1, (this.deadline - performance.now()) / this.bot.timeoutMs));
  }

  private startAfresh(): EntryPoints | null {
    const { handlers } = runTopLevel(this.bot.main, this.params);
    const move = findMove(handlers);
    const handle = createRequestHandler(handlers, (line) => this.log.write(`${line}\n`));
    return move ? { move: (turn) => move(turn), handle } : null;
  }

  private think(turn: Turn, call: (code: EntryPoints) => Reply): Reply {
    const { timeoutMs, file, main } = this.bot;
    try {
      if (!this.entryPoints) this.monitor.beginCall(this.seat, turn.turn, START_UP_MS);
      const code = (this.entryPoints ??= this.startAfresh());
      if (!code)
        return { move: null, fault: withLocation(file, null, "It no longer exports move.") };
      this.monitor.beginCall(this.seat, turn.turn, timeoutMs + GRACE_MS);
      this.deadline = performance.now() + timeoutMs;
      const reply = withHost(this, () => call(code), turn);
      const overrunMs = performance.now() - this.deadline;
      noteTiming(this.timings, Math.max(0, timeoutMs + overrunMs), overrunMs > 0);
      return overrunMs > 0 ? { move: null, fault: timeoutFault(timeoutMs) } : reply;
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
