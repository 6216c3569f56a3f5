import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { BotFactory, BotInstance } from "../../arena/bot-instance.ts";
import type { ParsedRequest } from "../../battlesnake/read-request.ts";
import { SeatTracker } from "../../battlesnake/seat-tracker.ts";
import type { Answer } from "../../bot-api/answer.ts";
import type { Direction } from "../../engine/types.ts";
import { addExitHook } from "../../platform/exit-hook.ts";
import { WorkerMonitor } from "../../runners/worker-monitor.ts";
import { InputError } from "../../util/errors.ts";
import { HttpError } from "../http/errors.ts";

/** A game whose `/end` never comes expires after this long without a request. */
const IDLE_MS = 10 * 60_000;
const SEED_BYTES = 16;

/** Loads the bot for one game. Any process that it starts belongs to the monitor. */
export type CreateFactory = (timeoutMs: number, monitor: WorkerMonitor) => Promise<BotFactory>;

interface MoveReply {
  readonly move: Direction;
  readonly shout?: string;
}

interface GameSession {
  readonly tracker: SeatTracker;
  readonly monitor: WorkerMonitor;
  readonly bot: Promise<BotInstance>;
  isThinking: boolean;
  /** Set once it has left the cache. */
  closed?: Promise<void>;
}

/** An instance of the bot for each game that it is playing, so that each has its own memory. */
export class GameSessions {
  private readonly createFactory: CreateFactory;
  private readonly sessions: LRUCache<string, GameSession>;
  private readonly removeExitHook = addExitHook(() => {
    for (const { monitor } of this.sessions.values()) monitor.close();
  });

  constructor(createFactory: CreateFactory, capacity: number) {
    this.createFactory = createFactory;
    this.sessions = new LRUCache({
      max: capacity,
      ttl: IDLE_MS,
      ttlAutopurge: true,
      updateAgeOnGet: true,
      dispose: (session) => void (session.closed = closeSession(session)),
    });
  }

  async start(request: ParsedRequest): Promise<void> {
    await this.drop(request);
    await this.open(request).bot;
  }

  /** A game whose `/start` was missed begins here. After a fault the snake goes straight on. */
  async move(request: ParsedRequest): Promise<{ reply: MoveReply; answer: Answer }> {
    const session = this.open(request);
    if (session.isThinking) throw new HttpError(429, "The bot is still at this game's last move.");
    const { game, seat } = session.tracker.update(request);
    const turn = game.observe(seat);
    if (!turn.you.alive) throw new InputError("request.you is not among request.board.snakes.");
    const { heading } = turn.you;
    session.isThinking = true;
    try {
      const bot = await session.bot;
      const answer = await bot.answer(turn);
      const shout = bot.details?.shout;
      return { reply: { move: answer.move ?? heading, ...(shout && { shout }) }, answer };
    } finally {
      session.isThinking = false;
    }
  }

  /** Only a file that is written as a Battlesnake has an answer to this. */
  async end(request: ParsedRequest): Promise<Answer | undefined> {
    const session = this.sessions.peek(keyOf(request));
    try {
      const bot = session && !session.isThinking ? await session.bot : null;
      if (!session || !bot?.finish) return undefined;
      const { game, seat } = session.tracker.update(request);
      return await bot.finish(game.observe(seat));
    } finally {
      await this.drop(request);
    }
  }

  private async drop(request: ParsedRequest): Promise<void> {
    const session = this.sessions.peek(keyOf(request));
    this.sessions.delete(keyOf(request));
    await session?.closed;
  }

  async close(): Promise<void> {
    const sessions = [...this.sessions.values()];
    this.sessions.clear();
    await Promise.all(sessions.map(async ({ closed }) => closed));
    this.removeExitHook();
  }

  private open(request: ParsedRequest): GameSession {
    const key = keyOf(request);
    const known = this.sessions.get(key);
    if (known) return known;
    const tracker = new SeatTracker();
    const { game, seat } = tracker.update(request);
    if (this.sessions.size >= this.sessions.max) this.evictIdle();
    const monitor = new WorkerMonitor();
    const seed = randomBytes(SEED_BYTES).toString("hex");
    const factory = this.createFactory(request.game.timeout, monitor);
    const bot = factory.then(async (loaded) => {
      const created = loaded.create(seed, seat);
      if (loaded.info)
        await created.begin?.(game.observe(seat), { names: tracker.names, seats: [] });
      return created;
    });
    bot.catch(() => {
      // By now the key may be a newer session's.
      if (this.sessions.peek(key)?.bot === bot) this.sessions.delete(key);
    });
    const session = { tracker, monitor, bot, isThinking: false };
    this.sessions.set(key, session);
    return session;
  }

  /** The cache's own eviction could hit a bot in mid-move. If its game goes on, it starts afresh. */
  private evictIdle(): void {
    for (const key of this.sessions.rkeys()) {
      if (this.sessions.peek(key)?.isThinking) continue;
      this.sessions.delete(key);
      return;
    }
    throw new HttpError(503, `This server is full: its --max-games is ${this.sessions.max}.`);
  }
}

async function closeSession({ bot, monitor }: GameSession): Promise<void> {
  await (await bot.catch(() => null))?.leave?.();
  monitor.close();
}

/** One server may play several snakes in a game. */
function keyOf({ game, you }: ParsedRequest): string {
  if (!you) throw new InputError("request.you is missing.");
  return JSON.stringify([game.id, you.id]);
}
