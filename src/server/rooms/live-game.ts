/** Plays a room's game by the clock. It waits for no page and no bot. */
import { type ResolvedSetup, storeSetup } from "../../game/resolved-setup.ts";
import type { TwistRecord } from "../../game/twists/twist-program.ts";
import { COUNTDOWN_MS, stepMsAfter } from "../../netcode/pace.ts";
import type { ReplicaStep } from "../../netcode/replica.ts";
import { ServerGame } from "../../netcode/server-game.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import type { IntentsMessage, StepMessage } from "../../protocol/rooms/messages.ts";
import { messageOf } from "../../util/errors.ts";
import type { GameThread } from "./game-thread.ts";
import type { LineUpSeat } from "./line-up.ts";

/** The share of a step after which no further bot is asked. */
const BOTS_SHARE = 0.6;
/**
 * Moves that are known go out this long before their step. Pages run ahead of the server, and so
 * seldom have to correct a snake. Sending each as it came would cost many times the messages.
 */
const INTENTS_LEAD_SHARE = 0.45;
/** The last person sees the bots play on for so long. */
const SKIP_AFTER_MS = 3000;

export interface LiveGameHost {
  openThread(): GameThread;
  isAway(seat: number): boolean;
  broadcast(message: StepMessage | IntentsMessage): void;
  /** The countdown has begun. */
  onStart(): void;
  /** From now on no steps are broadcast. */
  onSkip(): void;
  onEnd(game: ServerGame): void;
  onFailure(reason: string): void;
}

export class LiveGame {
  /** Null while bots and twists load. */
  game: ServerGame | null = null;
  isSkipping = false;
  private readonly host: LiveGameHost;
  private bots?: GameThread;
  private twists?: GameThread;
  private timer?: NodeJS.Timeout;
  private isStopped = false;
  private unsentToBots: ReplicaStep[] = [];
  private asking: Promise<void> | null = null;
  private recordCharacters = 0;
  private leftToBotsAt = Infinity;

  constructor(id: number, setup: ResolvedSetup, lineUp: readonly LineUpSeat[], host: LiveGameHost) {
    this.host = host;
    this.play(id, setup, lineUp).catch((error: unknown) => this.fail(error));
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.bots?.close();
    this.twists?.close();
  }

  private async play(
    id: number,
    setup: ResolvedSetup,
    lineUp: readonly LineUpSeat[],
  ): Promise<void> {
    const { host } = this;
    const botSeats = lineUp.flatMap(({ name, player }, seat) =>
      player ? [{ seat, name, ...player }] : [],
    );
    if (botSeats.length > 0) this.bots = host.openThread();
    if (setup.twists?.files.length) this.twists = host.openThread();
    const opening = (await this.twists?.startTwists(storeSetup(setup))) ?? [];
    const entrants = lineUp.map(({ name, player }) => ({ name, isPerson: !player }));
    const game = new ServerGame(id, setup, entrants, opening, (seat) => host.isAway(seat));
    await this.bots?.startBots(game.snapshot(null), botSeats);
    if (this.isStopped) return;

    this.game = game;
    game.dueAt = Math.round(performance.now() + COUNTDOWN_MS);
    host.onStart();
    while (!game.position.over) {
      this.askBots(game);
      await (this.isSkipping ? this.waitForBots() : this.waitForStep(game));
      await this.step(game);
    }
    this.stop();
    host.onEnd(game);
  }

  private async waitForStep(game: ServerGame): Promise<void> {
    await this.waitUntil(game.dueAt - INTENTS_LEAD_SHARE * stepMsAfter(game.position));
    const intents = game.intents();
    if (/\w/.test(intents.moves)) this.host.broadcast(intents);
    await this.waitUntil(game.dueAt);
    // Timers run before sockets are read, and inputs that are here already must count.
    await new Promise((resolve) => setImmediate(resolve));
  }

  private async waitForBots(): Promise<void> {
    while (this.asking) await this.asking;
  }

  /** It never resolves once the game has been stopped. */
  private waitUntil(atMs: number): Promise<void> {
    return new Promise((resolve) => {
      if (!this.isStopped) this.timer = setTimeout(resolve, Math.max(0, atMs - performance.now()));
    });
  }

  private async step(game: ServerGame): Promise<void> {
    const records = this.twists && (await this.twists.stepTwists(game.fixStep()));
    if (this.isStopped) throw new Error("The game was stopped.");
    const nowMs = performance.now();
    const step = game.step(records ?? [], nowMs);
    this.checkSize(step.twistRecords);
    if (this.bots) this.unsentToBots.push(step);
    if (this.isSkipping) return;
    this.host.broadcast(step);
    if (game.isLeftToBots) this.leftToBotsAt = Math.min(this.leftToBotsAt, nowMs);
    this.isSkipping = nowMs - this.leftToBotsAt >= SKIP_AFTER_MS;
    if (this.isSkipping) this.host.onSkip();
  }

  /** A thread that is still at an earlier step is asked as soon as it has answered. */
  private askBots(game: ServerGame): void {
    if (!this.bots || this.asking || this.isStopped) return;
    const allowedMs = this.isSkipping ? Infinity : BOTS_SHARE * stepMsAfter(game.position);
    this.asking = this.bots.askBots(this.unsentToBots.splice(0), allowedMs).then(
      ({ turn, moves }) => {
        this.asking = null;
        game.receiveBotMoves(turn, moves);
        if (this.unsentToBots.length > 0) this.askBots(game);
      },
      (error: unknown) => {
        this.asking = null;
        this.fail(error);
      },
    );
  }

  private checkSize(records?: readonly TwistRecord[]): void {
    const limit = ROOM_LIMITS.twistRecordCharacters;
    if (records && (this.recordCharacters += JSON.stringify(records).length) > limit) {
      throw new Error(
        `In a room, twists' actions may take ${limit.toLocaleString("en")} characters in a game.`,
      );
    }
  }

  private fail(error: unknown): void {
    if (this.isStopped) return;
    this.stop();
    const what = this.game ? "The game had to be stopped." : "The game could not start.";
    this.host.onFailure(`${what} ${messageOf(error)}`);
  }
}
