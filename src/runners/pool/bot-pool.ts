import { EventEmitter } from "node:events";
import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import type { BotDescription } from "../../arena/bot-instance.ts";
import type { BotTest, BotTestResult } from "../../arena/bot-tests.ts";
import type { GameReport, Job, Runner } from "../../arena/job.ts";
import { deserializeError } from "../../arena/serialized-error.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";
import type { Turn } from "../../engine/types.ts";
import type { TwistFile, TwistInfo } from "../../game/twists/twist-program.ts";
import { addExitHook } from "../../platform/exit-hook.ts";
import { codeOf } from "../../platform/system-errors.ts";
import { createThreadPool } from "../../platform/thread-pool.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { messageOf } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import type { BotSpec } from "../bot-spec.ts";
import type { CrashedCall } from "../drivers/native/native-bot.ts";
import { STUCK_FAULT } from "../drivers/time-limits.ts";
import { type NativeCall, WorkerMonitor } from "../worker-monitor.ts";
import type { PoolTask, TaskResults, WorkerRequest, WorkerResponse } from "./tasks.ts";
import { startWatchdog } from "./watchdog.ts";

const THREAD_MEMORY_MB = 1024;
/** For one move, beyond what the bots are allowed. */
const WATCHDOG_MS = 20_000;
/** Many times what a unit of work takes on a slow machine. */
const WATCHDOG_MS_PER_UNIT = 20;

/** Runs bots of every kind on worker threads. None of them can hang it, or outlive it. */
export class BotPool implements Runner<BotSpec> {
  readonly capacity: number;

  private readonly threads: Piscina<WorkerRequest, WorkerResponse>;
  /** Tasks wait here and not in Piscina's queue, where the watchdog would already be counting. */
  private readonly queue: LimitFunction;
  private readonly busy = new Set<WorkerMonitor>();
  private readonly spare: WorkerMonitor[] = [];
  private readonly removeExitHook = addExitHook(() => this.endProcesses());
  private isClosed = false;

  constructor(capacity: number) {
    this.capacity = capacity;

    this.queue = pLimit(capacity);
    this.threads = createThreadPool("bot-worker", {
      minThreads: 0,
      maxThreads: capacity,
      // A thread that waits by blocking could not reap its processes between games.
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
    });
    // A thread that fails between tasks is replaced, and no game is affected.
    this.threads.on("error", () => undefined);
  }

  async run(job: Job<BotSpec>): Promise<GameReport> {
    return itemAt((await this.runSeries(job, 1)).reports, 0);
  }

  /**
   * Plays a job on so many seeds in a row, as one task, and says how long that took.
   * Rejects with a `VoidGameError` if the worker crashes in any of several.
   */
  runSeries(job: Job<BotSpec>, games: number): Promise<TaskResults["series"]> {
    return this.runTask({ kind: "series", games, ...job });
  }

  tryTest(bot: BotSpec, test: BotTest, budget: number): Promise<BotTestResult> {
    return this.runTask({ kind: "test", bots: [bot], test, budget });
  }

  /** Loads a bot, and rejects with an `InputError` if it does not load. */
  describe(bot: BotSpec, budget: number): Promise<BotDescription> {
    return this.runTask({ kind: "describe", bots: [bot], budget });
  }

  /** Loads a twist's file, and rejects with an `InputError` if it does not load. */
  infoOf(twist: Pick<TwistFile, "file" | "source">): Promise<TwistInfo> {
    return this.runTask({ kind: "twist", twist, bots: [], budget: 0 });
  }

  /**
   * Says why a `cmd:` program answers none of these turns. Null if it does, or is no such bot.
   * Rejects with an `InputError` if it can't be started.
   */
  async tryCommand(bot: BotSpec, firstTurns: () => Turn[]): Promise<TaskResults["trial"]> {
    if (bot.kind !== "command") return null;
    return this.runTask({ kind: "trial", bots: [bot], turns: firstTurns(), budget: 0 });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.endProcesses();
    this.removeExitHook();
    await this.threads.destroy();
  }

  private endProcesses(): void {
    for (const monitor of this.busy) monitor.close();
  }

  /**
   * A native bot that loops or exits crashes its worker. The task is then retried on
   * another, where that one call counts as a fault. So an ordinary call needs no timer of its own.
   */
  private runTask<Given extends PoolTask>(task: Given): Promise<TaskResults[Given["kind"]]> {
    return this.queue(async () => {
      const crashedCalls: CrashedCall[] = [];
      for (;;) {
        if (this.isClosed) throw new Error("The games were stopped.");
        const response = await this.attempt(task, crashedCalls);
        if ("result" in response) return response.result as TaskResults[Given["kind"]];
        if (!("fault" in response)) throw deserializeError(response);
        if (task.kind === "series" && task.games > 1) throw new VoidGameError(response.fault);
        const bot = itemAt<BotSpec>(task.bots, 0);
        if (task.kind === "describe" && bot.kind === "native") {
          throw new BotLoadError(bot.file, null, `It did not finish loading. ${response.fault}`);
        }
        crashedCalls.push(response);
      }
    });
  }

  private async attempt(
    task: PoolTask,
    crashedCalls: readonly CrashedCall[],
  ): Promise<WorkerResponse | CrashedCall> {
    const monitor = this.spare.pop() ?? new WorkerMonitor();
    const signal = new EventEmitter();
    let stuckIn: NativeCall | null | undefined;
    const stopWatchdog = startWatchdog(monitor, this.watchdogMsFor(task), () => {
      stuckIn = monitor.call;
      // First, as a thread that is stopped while it starts a process could not tell us its id.
      monitor.close();
      signal.emit("abort");
    });
    this.busy.add(monitor);
    try {
      const response = await this.threads.run(
        { task, memory: monitor.memory, crashedCalls },
        { signal },
      );
      if (!monitor.isClosed) this.spare.push(monitor);
      return response;
    } catch (error) {
      monitor.close();
      const call = stuckIn === undefined ? monitor.call : stuckIn;
      const wasStuck = stuckIn !== undefined;
      if (call) return { seat: call.seat, turn: call.turn, fault: describeCrash(error), wasStuck };
      throw new VoidGameError(`${describeLoss(task)} ${describeCrash(error)}`);
    } finally {
      stopWatchdog();
      this.busy.delete(monitor);
    }
  }

  private watchdogMsFor({ bots, budget }: PoolTask): number {
    const timeouts = bots.map((bot) => {
      // A server's last move and its `/end` come with no heartbeat between them.
      if (bot.kind === "url") return 2 * bot.timeoutMs;
      return "timeoutMs" in bot ? bot.timeoutMs : 0;
    });
    return WATCHDOG_MS + Math.max(0, ...timeouts) + budget * WATCHDOG_MS_PER_UNIT;
  }
}

function describeLoss(task: PoolTask): string {
  if (task.kind === "series") return `The game of seed ${task.setup.seed} is void.`;
  if (task.kind === "twist") return "The twist could not be loaded.";
  return task.kind === "describe" ? "The bot could not be loaded." : "The run is void.";
}

function describeCrash(error: unknown): string {
  if (error instanceof Error && error.name === "AbortError") return STUCK_FAULT;
  if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY") {
    return `It ran out of memory, at ${THREAD_MEMORY_MB} MB.`;
  }
  const status = /^worker exited with code: (\d+)/.exec(messageOf(error))?.[1];
  return status ? `It exited with status ${status}.` : messageOf(error);
}
