import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { createThreadPool } from "../../platform/thread-pool.ts";
import type { CheckResult } from "./check-replay.ts";

interface CheckerLimits {
  threads: number;
  /** Replays that may wait for a thread. */
  waiting: number;
  /** For one replay, its wait left out. */
  timeMs: number;
}

const LIMITS: CheckerLimits = {
  // At least two, so that one slow replay does not hold up everybody's scores.
  threads: Math.min(4, Math.max(2, availableParallelism() - 1)),
  waiting: 100,
  timeMs: 30_000,
};

const THREAD_MEMORY_MB = 512;

/** Runs `checkReplay` on other threads, so that the server goes on answering. */
export class ReplayChecker {
  private readonly limits: CheckerLimits;
  private readonly pool: Piscina<Uint8Array, CheckResult>;
  /** Replays wait here and not in Piscina's queue, where their timeout would already be running. */
  private readonly queue: LimitFunction;

  constructor(limits: Partial<CheckerLimits> = {}) {
    this.limits = { ...LIMITS, ...limits };
    this.queue = pLimit(this.limits.threads);
    this.pool = createThreadPool("check-replay-worker", {
      minThreads: 1,
      maxThreads: this.limits.threads,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
    });
  }

  async check(bytes: Uint8Array): Promise<CheckResult> {
    const { queue, limits } = this;
    if (queue.activeCount + queue.pendingCount >= limits.threads + limits.waiting) {
      return { refused: "busy", message: "Too many replays are waiting. Try again shortly." };
    }
    return queue(() => this.checkNow(bytes));
  }

  async close(): Promise<void> {
    this.queue.clearQueue();
    await this.pool.destroy();
  }

  private async checkNow(bytes: Uint8Array): Promise<CheckResult> {
    const signal = AbortSignal.timeout(this.limits.timeMs);
    try {
      return await this.pool.run(bytes, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      const seconds = this.limits.timeMs / 1000;
      return { refused: "too-slow", message: `The replay takes over ${seconds} seconds to check.` };
    }
  }
}
