import type { BotFactory } from "../../../arena/bot-instance.ts";
import { fileBotFactory, type FileInstance } from "../../../arena/file-bot.ts";
import { randomSeedOf } from "../../../arena/seeds.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer, Reply } from "../../../bot-api/answer.ts";
import { Params } from "../../../bot-api/params.ts";
import type { Turn } from "../../../engine/types.ts";
import { plainColor, readInfo } from "../../../sandbox/battlesnake-info.ts";
import { type RequestCall, settingOf } from "../../../sandbox/bot-calls/index.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import type { BotFacts } from "../../../sandbox/load-bot.ts";
import { messageOf } from "../../../util/errors.ts";
import type { NativePythonBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import type { Message } from "../messages.ts";
import { DISMISSED_FAULT, GRACE_MS, STUCK_FAULT, timeoutFault } from "../time-limits.ts";
import { PythonProcess } from "./python-process.ts";
import { readAnswer } from "./read-answer.ts";

/** As learnt on this thread from its latest text. By file, since a link has a name of its own. */
const known = new Map<string, BotFacts & { source: string }>();

/** @throws A `BotLoadError` if it does not load. */
export async function nativePythonBotFactory(
  bot: NativePythonBot,
  monitor: WorkerMonitor,
): Promise<BotFactory> {
  let loaded = known.get(bot.file);
  if (loaded?.source !== bot.source) {
    // No game has begun, so any seat is free.
    const python = PythonProcess.forSeat(bot, monitor, 0);
    const params = new Params();
    const own = await python
      .load(randomSeedOf(0, 0), params, monitor)
      .finally(() => python.release());
    const info = readInfo(own.info, bot);
    const color = plainColor(info?.color ?? own.color);
    loaded = {
      source: bot.source,
      name: botName(bot.file, own.name),
      color,
      info,
      params: params.declared,
    };
    known.set(bot.file, loaded);
  }
  return fileBotFactory(
    loaded,
    bot,
    (seed, seat) => new NativePythonInstance(bot, randomSeedOf(seed, seat), seat, monitor),
  );
}

/** A process with the file's top level run afresh, or the fault that came of trying. */
interface Start {
  readonly python: PythonProcess;
  readonly fault: Promise<string | null>;
  hasSetting: boolean;
}

class NativePythonInstance implements FileInstance {
  readonly params: Params;
  readonly timings = noTimings();
  private readonly timeoutMs: number;
  private readonly startAfresh: () => Start;
  private start: Start | null;
  private restarts = 0;

  constructor(bot: NativePythonBot, randomSeed: string, seat: number, monitor: WorkerMonitor) {
    this.params = new Params(bot.params);
    this.timeoutMs = bot.timeoutMs;
    this.startAfresh = () => {
      const python = PythonProcess.forSeat(bot, monitor, seat);
      const fault = python.load(randomSeed, this.params, monitor).then(() => null, messageOf);
      return { python, fault, hasSetting: false };
    };
    this.start = this.startAfresh();
  }

  /** So that no other bot's clock runs while this one keeps the processor busy with loading. */
  async begin(): Promise<void> {
    await this.start?.fault;
  }

  answer(turn: Turn): Promise<Answer> {
    return this.askWhenLoaded((start) => {
      const setting = start.hasSetting ? null : settingOf(turn);
      start.hasSetting = true;
      return { setting, turn: { ...turn, options: null, timeoutMs: this.timeoutMs } };
    });
  }

  answerRequest(_turn: Turn, call: RequestCall): Promise<Reply> {
    return this.askWhenLoaded(() => ({ ...call, timeoutMs: this.timeoutMs }));
  }

  leave(): void {
    this.start?.python.release();
    this.start = null;
  }

  private async askWhenLoaded(messageFor: (start: Start) => Message): Promise<Reply> {
    if (this.restarts >= LIMITS.strikes) return { move: null, fault: DISMISSED_FAULT };
    const start = (this.start ??= this.startAfresh());
    // Bots on this thread move during this wait, and their time is not this bot's.
    const fault = await start.fault;
    return fault === null ? this.ask(start, messageFor(start)) : this.strike(start, fault);
  }

  private async ask(start: Start, message: Message): Promise<Reply> {
    const { timeoutMs } = this;
    const { python } = start;
    const askedAt = performance.now();
    const reply = await python.ask(message, timeoutMs);
    const isLate = !reply && python.stopReason === null;
    const hasAnswered = (await python.waitForReply(GRACE_MS)) !== null;
    noteTiming(this.timings, performance.now() - askedAt, isLate);
    if (!hasAnswered) return this.strike(start, python.stopReason ?? STUCK_FAULT);
    return python.addOutputTo(
      reply ? readAnswer(reply, this.params) : { move: null, fault: timeoutFault(timeoutMs) },
    );
  }

  private strike({ python }: Start, fault: string): Answer {
    const answer = python.addOutputTo({ move: null, fault: `${fault} It starts afresh.` });
    this.restarts++;
    this.leave();
    return answer;
  }
}
