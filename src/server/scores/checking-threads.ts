import pLimit, { type LimitFunction } from "p-limit";
import type { Piscina } from "piscina";
import { createThreadPool } from "../../platform/thread-pool.ts";
import type { CheckTask, Referral } from "./check-replay-worker.ts";
import type { CheckResult, ReplayRejection } from "./check-replay.ts";

export interface CheckerLimits {
  threads: number;
  /** Replays that may wait for a thread. */
  waiting: number;
  /** For one replay, its wait left out. */
  timeMs: number;
}

export const TOO_MANY: ReplayRejection = {
  refused: "busy",
  message: "Too many replays are waiting. Try again shortly.",
};

const THREAD_MEMORY_MB = 512;

/** A few threads that check replays, with a queue and a time limit. */
export class CheckingThreads {
  private readonly limits: CheckerLimits;
  private readonly runsTwists: boolean;
  private readonly pool: Piscina<CheckTask, CheckResult | Referral>;
  /** Replays wait here and not in Piscina's queue, where their timeout would already be running. */
  private readonly queue: LimitFunction;

  constructor(limits: CheckerLimits, runsTwists: boolean) {
    this.limits = limits;
    this.runsTwists = runsTwists;
    this.queue = pLimit(limits.threads);
    this.pool = createThreadPool("check-replay-worker", {
      // Many a server never sees a twist from a file.
      minThreads: runsTwists ? 0 : 1,
      maxThreads: limits.threads,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
    });
  }

  async check(bytes: Uint8Array): Promise<CheckResult | Referral> {
    const { queue, limits } = this;
    if (queue.activeCount + queue.pendingCount >= limits.threads + limits.waiting) return TOO_MANY;
    return queue(() => this.checkNow(bytes));
  }

  async close(): Promise<void> {
    this.queue.clearQueue();
    await this.pool.destroy();
  }

  private async checkNow(bytes: Uint8Array): Promise<CheckResult | Referral> {
    const signal = AbortSignal.timeout(this.limits.timeMs);
    try {
      return await this.pool.run({ bytes, runsTwists: this.runsTwists }, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
      const seconds = this.limits.timeMs / 1000;
      return { refused: "too-slow", message: `The replay takes over ${seconds} seconds to check.` };
    }
  }
}
