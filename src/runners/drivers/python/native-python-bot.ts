import type { BotFactory, BotInstance } from "../../../arena/bot-instance.ts";
import { randomSeedOf } from "../../../arena/seeds.ts";
import { noteTiming, noTimings } from "../../../arena/timings.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import type { Turn } from "../../../engine/types.ts";
import { settingOf } from "../../../sandbox/bot-calls/index.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import { messageOf } from "../../../util/errors.ts";
import type { NativePythonBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { DISMISSED_FAULT, GRACE_MS, STUCK_FAULT, timeoutFault } from "../time-limits.ts";
import { PythonProcess } from "./python-process.ts";
import { readAnswer } from "./read-answer.ts";

/** What each file calls itself, as learnt on this thread from its latest text. */
const known = new Map<string, { source: string; name: string; color: string }>();

/** @throws A `BotLoadError` if it does not load. */
export async function nativePythonBotFactory(
  bot: NativePythonBot,
  monitor: WorkerMonitor,
): Promise<BotFactory> {
  let loaded = known.get(bot.path);
  if (loaded?.source !== bot.source) {
    // No game has begun, so any seat is free.
    const python = PythonProcess.forSeat(bot, monitor, 0);
    const own = await python.load(randomSeedOf(0, 0), monitor).finally(() => python.release());
    known.set(bot.path, (loaded = { ...own, source: bot.source }));
  }
  const name = botName(bot.file, loaded.name);
  return {
    name,
    ...(loaded.color !== "" && { color: loaded.color }),
    create: (seed, seat) =>
      new NativePythonInstance(name, bot, randomSeedOf(seed, seat), seat, monitor),
  };
}

/** A process with the file's top level run afresh, or the fault that came of trying. */
interface Start {
  readonly python: PythonProcess;
  readonly fault: Promise<string | null>;
  hasSetting: boolean;
}

class NativePythonInstance implements BotInstance {
  readonly name: string;
  readonly timings = noTimings();
  private readonly timeoutMs: number;
  private readonly startAfresh: () => Start;
  private start: Start | null;
  private restarts = 0;

  constructor(
    name: string,
    bot: NativePythonBot,
    randomSeed: string,
    seat: number,
    monitor: WorkerMonitor,
  ) {
    this.name = name;
    this.timeoutMs = bot.timeoutMs;
    this.startAfresh = () => {
      const python = PythonProcess.forSeat(bot, monitor, seat);
      const fault = python.load(randomSeed, monitor).then(() => null, messageOf);
      return { python, fault, hasSetting: false };
    };
    this.start = this.startAfresh();
  }

  /** So that no other bot's clock runs while this one keeps the processor busy with loading. */
  async begin(): Promise<void> {
    await this.start?.fault;
  }

  async answer(turn: Turn): Promise<Answer> {
    if (this.restarts >= LIMITS.strikes) return { move: null, fault: DISMISSED_FAULT };
    const start = (this.start ??= this.startAfresh());
    // Bots on this thread move during this wait, and their time is not this bot's.
    const fault = await start.fault;
    return fault === null ? this.ask(start, turn) : this.strike(start, fault);
  }

  leave(): void {
    this.start?.python.release();
    this.start = null;
  }

  private async ask(start: Start, turn: Turn): Promise<Answer> {
    const { timeoutMs } = this;
    const { python } = start;
    const setting = start.hasSetting ? null : settingOf(turn);
    start.hasSetting = true;
    const askedAt = performance.now();
    const reply = await python.ask(
      { setting, turn: { ...turn, options: null, timeoutMs } },
      timeoutMs,
    );
    const isLate = !reply && python.stopReason === null;
    const hasAnswered = (await python.waitForReply(GRACE_MS)) !== null;
    noteTiming(this.timings, performance.now() - askedAt, isLate);
    if (!hasAnswered) return this.strike(start, python.stopReason ?? STUCK_FAULT);
    return python.addOutputTo(
      reply ? readAnswer(reply) : { move: null, fault: timeoutFault(timeoutMs) },
    );
  }

  private strike({ python }: Start, fault: string): Answer {
    const answer = python.addOutputTo({ move: null, fault: `${fault} It starts afresh.` });
    this.restarts++;
    this.leave();
    return answer;
  }
}
