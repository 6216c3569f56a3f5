import { setImmediate as nextTask } from "node:timers/promises";
import type { BotFactory } from "../../arena/bot-instance.ts";
import type { Answer } from "../../bot-api/answer.ts";
import { withHost } from "../../bot-api/host.ts";

/** What is left for the network: so much of a game's time-out, and so many milliseconds more. */
const NETWORK_SHARE = 0.15;
const NETWORK_MS = 25;
/** A game that has been silent for this long, beyond its own time, no longer has time kept for it. */
const SILENCE_MS = 2000;
/** A request that is read this soon after a move may have been waiting all through that move. */
const BACKLOG_MS = 50;
/** The turns of the event loop that a new connection needs to become a request. */
const QUIET_TASKS = 4;

interface ActiveGame {
  readonly thinkingMs: number;
  /** When it last had an answer, or else when it began. */
  activeAt: number;
  answeredAt: number;
}

interface PendingMove {
  readonly deadline: number;
  readonly answer: (allowedMs: number) => void;
}

/** How much of a game's time-out a bot may spend on thinking. */
export function thinkingMsOf(timeoutMs: number): number {
  return Math.max(0, timeoutMs * (1 - NETWORK_SHARE) - NETWORK_MS);
}

/**
 * Shares this thread among the games of a built-in bot, which learns of its share from `timeoutMs`
 * and `budgetLeft`. Nothing is read while it thinks, so with N games under way no move gets more
 * than an Nth of the time: the others may be waiting unseen.
 */
export class MoveScheduler {
  private readonly now: () => number;
  private readonly games = new Set<ActiveGame>();
  private readonly waiting: PendingMove[] = [];
  private lastMove = { began: -Infinity, ended: -Infinity };
  private isServing = false;

  constructor(now: () => number = () => performance.now()) {
    this.now = now;
  }

  /** The same bot, with each of its moves due within so long of its request's arrival. */
  timed(factory: BotFactory, thinkingMs: number): BotFactory {
    return {
      ...factory,
      create: (seed, index) => {
        const instance = factory.create(seed, index);
        const game = { thinkingMs, activeAt: this.now(), answeredAt: -Infinity };
        this.games.add(game);
        return {
          name: instance.name,
          answer: (turn) =>
            this.enqueue(game, (timeoutMs) => instance.answer({ ...turn, timeoutMs })),
          leave: () => void this.games.delete(game),
        };
      },
    };
  }

  private enqueue(
    game: ActiveGame,
    think: (allowedMs: number) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    const { began, ended } = this.lastMove;
    const now = (game.activeAt = this.now());
    const arrival = now - ended < BACKLOG_MS ? Math.max(began, game.answeredAt) : now;
    return new Promise((resolve) => {
      const answer = (allowedMs: number): void => {
        resolve(this.within(allowedMs, () => think(allowedMs)));
        game.activeAt = game.answeredAt = this.now();
      };
      this.waiting.push({ deadline: arrival + game.thinkingMs, answer });
      if (!this.isServing) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    this.isServing = true;
    while (this.waiting.length > 0) {
      await this.readBacklog();
      this.waiting.sort((a, b) => a.deadline - b.deadline);
      const allowedMs = this.share();
      this.waiting.shift()?.answer(allowedMs);
    }
    this.isServing = false;
  }

  /** Lets the last answer go out, and every request that has arrived come in. */
  private async readBacklog(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TASKS; quiet++) {
      const known = this.waiting.length + this.games.size;
      await nextTask();
      if (this.waiting.length + this.games.size > known) quiet = 0;
    }
  }

  /** For the first in line. It leaves as much for each of those behind it. */
  private share(): number {
    const now = this.now();
    const active = [...this.games].filter(
      ({ activeAt, thinkingMs }) => now - activeAt < thinkingMs + SILENCE_MS,
    );
    const shares = [
      ...active.map(({ thinkingMs }) => thinkingMs / active.length),
      ...this.waiting.map(({ deadline }, ahead) => (deadline - now) / (ahead + 1)),
    ];
    return Math.max(0, Math.floor(Math.min(...shares)));
  }

  private within<Result>(allowedMs: number, think: () => Result): Result {
    const began = this.now();
    const budgetLeft = (): number =>
      allowedMs > 0 ? Math.max(0, 1 - (this.now() - began) / allowedMs) : 0;
    const result = withHost({ mark: () => undefined, budgetLeft }, think);
    this.lastMove = { began, ended: this.now() };
    return result;
  }
}
