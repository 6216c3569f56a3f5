import { EventEmitter } from "node:events";
import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import type { BotTest, TestOutcome } from "../arena/bot-tests.ts";
import type { Job, Report, Runner } from "../arena/job.ts";
import { messageOf } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import type { Turn } from "../engine/types.ts";
import { BotLoadError } from "../sandbox/bot-errors.ts";
import { beforeEnding } from "../platform/ending.ts";
import { codeOf } from "../platform/system-errors.ts";
import { threadPool } from "../platform/threads.ts";
import type { Bot } from "./bot.ts";
import { deserializeError } from "../arena/serialized-error.ts";
import { Monitor, type NativeCall } from "./monitor.ts";
import type { Casualty } from "./native-entrant.ts";
import type { Order, Reply, Results, Task } from "./tasks.ts";
import { VoidGameError } from "../arena/void-game-error.ts";
import { watch } from "./watchdog.ts";

const THREAD_MEMORY_MB = 1024;
/** For one move, beyond what the bots are allowed. */
const PATIENCE_MS = 20_000;
/** Many times what a unit of work takes on a slow machine. */
const PATIENCE_MS_PER_UNIT = 20;

/** Runs bots of every kind on worker threads. None of them can hang it, or outlive it. */
export class BotPool implements Runner<Bot> {
  readonly capacity: number;
  private readonly patienceMs: number;
  private readonly threads: Piscina<Order, Reply>;
  /** Tasks wait here, as in the pool's own queue the watchdog would already be counting. */
  private readonly queue: LimitFunction;
  private readonly busy = new Set<Monitor>();
  private readonly spare: Monitor[] = [];
  private readonly forgetEnding = beforeEnding(() => this.endProcesses());
  private isClosed = false;

  constructor(capacity: number, patienceMs = PATIENCE_MS) {
    this.capacity = capacity;
    this.patienceMs = patienceMs;
    this.queue = pLimit(capacity);
    this.threads = threadPool("bot-worker", {
      minThreads: 0,
      maxThreads: capacity,
      // A thread that waits by blocking could not reap its processes between games.
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
    });
    // A thread that fails between tasks is replaced, and no game is the worse for it.
    this.threads.on("error", () => undefined);
  }

  run(job: Job<Bot>): Promise<Report> {
    return this.carryOut({ kind: "game", ...job });
  }

  /**
   * Plays a job on so many seeds in a row, as one task, and says how long that took.
   * Rejects with a `VoidGameError` if a thread is lost in any of several.
   */
  runSeries(job: Job<Bot>, games: number): Promise<Results["series"]> {
    return this.carryOut({ kind: "series", games, ...job });
  }

  tryTest(bot: Bot, test: BotTest, budget: number): Promise<TestOutcome> {
    return this.carryOut({ kind: "test", bots: [bot], test, budget });
  }

  /** Loads a bot, and rejects with an `InputError` if it does not load. */
  nameOf(bot: Bot, budget: number): Promise<string> {
    return this.carryOut({ kind: "name", bots: [bot], budget });
  }

  /**
   * Says why a `cmd:` program answers none of these turns. Null if it does, or is no such bot.
   * Rejects with an `InputError` if it can't be started.
   */
  async tryCommand(bot: Bot, firstTurns: () => Turn[]): Promise<Results["trial"]> {
    if (bot.kind !== "command") return null;
    return this.carryOut({ kind: "trial", bots: [bot], turns: firstTurns(), budget: 0 });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.endProcesses();
    this.forgetEnding();
    await this.threads.destroy();
  }

  private endProcesses(): void {
    for (const monitor of this.busy) monitor.close();
  }

  /**
   * A native bot that loops or exits takes its thread with it. The task then starts again on
   * another, where that one call counts as a fault. So an ordinary call needs no timer of its own.
   */
  private carryOut<Given extends Task>(task: Given): Promise<Results[Given["kind"]]> {
    return this.queue(async () => {
      const casualties: Casualty[] = [];
      for (;;) {
        if (this.isClosed) throw new Error("The games were stopped.");
        const reply = await this.attempt(task, casualties);
        if ("result" in reply) return reply.result as Results[Given["kind"]];
        if (!("fault" in reply)) throw deserializeError(reply);
        if (task.kind === "series" && task.games > 1) throw new VoidGameError(reply.fault);
        const bot = itemAt<Bot>(task.bots, 0);
        if (task.kind === "name" && bot.kind === "native") {
          throw new BotLoadError(bot.file, null, `It did not finish loading. ${reply.fault}`);
        }
        casualties.push(reply);
      }
    });
  }

  private async attempt(task: Task, casualties: readonly Casualty[]): Promise<Reply | Casualty> {
    const monitor = this.spare.pop() ?? new Monitor();
    const signal = new EventEmitter();
    let stuckIn: NativeCall | null | undefined;
    const endWatch = watch(monitor, this.patienceFor(task), () => {
      stuckIn = monitor.call;
      // First, as a thread that is stopped while it starts a process could not tell us its id.
      monitor.close();
      signal.emit("abort");
    });
    this.busy.add(monitor);
    try {
      const reply = await this.threads.run(
        { task, memory: monitor.memory, casualties },
        { signal },
      );
      if (!monitor.isClosed) this.spare.push(monitor);
      return reply;
    } catch (error) {
      monitor.close();
      const call = stuckIn === undefined ? monitor.call : stuckIn;
      const wasStuck = stuckIn !== undefined;
      if (call) return { seat: call.seat, turn: call.turn, fault: describeLoss(error), wasStuck };
      const which = "setup" in task ? `The game of seed ${task.setup.seed}` : "The run";
      throw new VoidGameError(`${which} is void. ${describeLoss(error)}`);
    } finally {
      endWatch();
      this.busy.delete(monitor);
    }
  }

  private patienceFor({ bots, budget }: Task): number {
    const timeouts = bots.map((bot) => {
      // A server's last move and its `/end` come with no beat between them.
      if (bot.kind === "url") return 2 * bot.timeoutMs;
      return "timeoutMs" in bot ? bot.timeoutMs : 0;
    });
    return this.patienceMs + Math.max(...timeouts) + budget * PATIENCE_MS_PER_UNIT;
  }
}

function describeLoss(error: unknown): string {
  if (error instanceof Error && error.name === "AbortError") {
    return "It ran far past its time, and had to be stopped.";
  }
  if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY") {
    return `It ran out of memory, at ${THREAD_MEMORY_MB} MB.`;
  }
  const status = /^worker exited with code: (\d+)/.exec(messageOf(error))?.[1];
  return status ? `It exited with status ${status}.` : messageOf(error);
}
