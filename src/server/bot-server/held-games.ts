import { randomBytes } from "node:crypto";
import type { BotFactory, BotInstance } from "../../arena/bot-instance.ts";
import type { GivenRequest, GivenSnake } from "../../battlesnake/read-request.ts";
import { Roster } from "../../battlesnake/roster.ts";
import type { Answer } from "../../bot-api/answer.ts";
import { InputError } from "../../util/errors.ts";
import type { Direction } from "../../engine/types.ts";
import { beforeEnding } from "../../platform/ending.ts";
import { Monitor } from "../../runners/monitor.ts";
import { HttpError } from "../http/errors.ts";

/** A game whose `/end` never comes is let go after this long without a request. */
const IDLE_MS = 10 * 60_000;
const SEED_BYTES = 16;

/** Makes the bot ready for one game. Any process that it starts belongs to the monitor. */
export type Enter = (timeoutMs: number, monitor: Monitor) => Promise<BotFactory>;

interface HeldGame {
  readonly roster: Roster;
  readonly monitor: Monitor;
  readonly seat: Promise<BotInstance>;
  readonly expiry: NodeJS.Timeout;
  isThinking: boolean;
}

/** A bot's seats in the games that it is playing elsewhere. Each has a memory of its own. */
export class HeldGames {
  private readonly enter: Enter;
  private readonly capacity: number;
  /** The one that has been silent for longest comes first. */
  private readonly games = new Map<string, HeldGame>();
  private readonly forgetEnding = beforeEnding(() => {
    for (const { monitor } of this.games.values()) monitor.close();
  });

  constructor(enter: Enter, capacity: number) {
    this.enter = enter;
    this.capacity = capacity;
  }

  async start(request: GivenRequest): Promise<void> {
    await this.end(request);
    await this.gameOf(request).seat;
  }

  /** A game whose `/start` was missed begins here. After a fault the snake goes straight on. */
  async move(request: GivenRequest): Promise<{ move: Direction; answer: Answer }> {
    const held = this.gameOf(request);
    if (held.isThinking) throw new HttpError(429, "The bot is still at this game's last move.");
    const { game, seat } = held.roster.follow(request);
    const turn = game.observe(seat);
    if (!turn.you.alive) throw new InputError("request.you is not among request.board.snakes.");
    const { heading } = turn.you;
    held.isThinking = true;
    try {
      const answer = await (await held.seat).answer(turn);
      return { move: answer.move ?? heading, answer };
    } finally {
      held.isThinking = false;
    }
  }

  end(request: GivenRequest): Promise<void> {
    return this.release(keyOf(request));
  }

  async close(): Promise<void> {
    await Promise.all([...this.games.keys()].map((key) => this.release(key)));
    this.forgetEnding();
  }

  private gameOf(request: GivenRequest): HeldGame {
    const key = keyOf(request);
    const held = this.games.get(key) ?? this.open(key, request);
    held.expiry.refresh();
    this.games.delete(key);
    this.games.set(key, held);
    return held;
  }

  private open(key: string, request: GivenRequest): HeldGame {
    const roster = new Roster();
    const { seat } = roster.follow(request);
    this.makeRoom();
    const monitor = new Monitor();
    const seed = randomBytes(SEED_BYTES).toString("hex");
    const seated = this.enter(request.game.timeout, monitor).then((bot) => bot.create(seed, seat));
    seated.catch(() => this.release(key));
    const expiry = setTimeout(() => void this.release(key), IDLE_MS);
    return { roster, monitor, seat: seated, expiry, isThinking: false };
  }

  /** The game that has been silent for longest goes. If it is still on, the bot starts afresh. */
  private makeRoom(): void {
    if (this.games.size < this.capacity) return;
    const [key] = [...this.games].find(([, { isThinking }]) => !isThinking) ?? [];
    if (key === undefined) {
      throw new HttpError(503, `This server is full: its --max-games is ${this.capacity}.`);
    }
    void this.release(key);
  }

  private async release(key: string): Promise<void> {
    const held = this.games.get(key);
    if (!held) return;
    this.games.delete(key);
    clearTimeout(held.expiry);
    const seat = await held.seat.catch(() => null);
    await seat?.leave?.();
    held.monitor.close();
  }
}

/** One server may play several snakes in a game. */
function keyOf(request: GivenRequest): string {
  return JSON.stringify([request.game.id, youOf(request).id]);
}

function youOf({ you }: GivenRequest): GivenSnake {
  if (you) return you;
  throw new InputError("request.you is missing.");
}
