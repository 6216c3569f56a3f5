import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { type CheckerLimits, CheckingThreads, TOO_MANY } from "./checking-threads.ts";
import type { CheckResult } from "./check-replay.ts";

const LIMITS: CheckerLimits = {
  // At least two, so that one slow replay does not hold up everybody's scores.
  threads: Math.min(4, Math.max(2, availableParallelism() - 1)),
  waiting: 100,
  timeMs: 30_000,
};

/**
 * Checks replays on other threads, so that the server goes on answering. A twist from a file can be
 * slow at will, so those have threads of their own, of which the same code takes one at a time.
 */
export class ReplayChecker {
  private readonly limits: CheckerLimits;
  private readonly plain: CheckingThreads;
  private readonly twisted: CheckingThreads;
  private readonly queuesByTwists = new Map<string, { queue: LimitFunction; size: number }>();
  private twistedCount = 0;

  constructor(limits: Partial<CheckerLimits> = {}) {
    this.limits = { ...LIMITS, ...limits };
    this.plain = new CheckingThreads(this.limits, false);
    this.twisted = new CheckingThreads(this.limits, true);
  }

  async check(bytes: Uint8Array): Promise<CheckResult> {
    const result = await this.plain.check(bytes);
    return "twistsKey" in result ? this.checkTwisted(bytes, result.twistsKey) : result;
  }

  async close(): Promise<void> {
    for (const { queue } of this.queuesByTwists.values()) queue.clearQueue();
    await Promise.all([this.plain.close(), this.twisted.close()]);
  }

  private async checkTwisted(bytes: Uint8Array, key: string): Promise<CheckResult> {
    const { queuesByTwists, limits } = this;
    const same = queuesByTwists.get(key) ?? { queue: pLimit(1), size: 0 };
    // Half of the places stay free for other twists.
    if (same.size > limits.waiting / 2) return TOO_MANY;
    if (this.twistedCount >= limits.threads + limits.waiting) return TOO_MANY;
    queuesByTwists.set(key, same);
    same.size++;
    this.twistedCount++;
    try {
      return (await same.queue(() => this.twisted.check(bytes))) as CheckResult;
    } finally {
      this.twistedCount--;
      if (--same.size === 0) queuesByTwists.delete(key);
    }
  }
}
