/** A page's side of a room's socket. It has no socket and no timer: its owner passes in both. */
import type { Direction } from "../engine/types.ts";
import type { GameMessage, PageMessage, ServerMessage } from "../protocol/rooms/messages.ts";
import type { RoomState } from "../protocol/rooms/state.ts";
import { ArrivalClock } from "./arrival-clock.ts";
import { PredictedGame } from "./predicted-game.ts";

/** How often the owner calls `ping`. The server steers for a page that misses several. */
export const PING_INTERVAL_MS = 500;
/** So many pings follow each other at once on a new connection, to set the clock. */
const FIRST_PINGS = 8;

export class RoomClient {
  state: RoomState | null = null;
  /** Null for a page that only watches. */
  member: number | null = null;
  /** The latest, which may be over. */
  game: PredictedGame | null = null;
  /** Whether the page's engine differs from the server's, which only a reload can mend. */
  isIncompatible = false;
  private readonly clock = new ArrivalClock();
  private readonly send: (message: PageMessage) => void;
  private readonly now: () => number;
  private isHidden = false;
  private isWelcome = false;
  /** Until this connection has brought the game, a new input would overtake any that were lost. */
  private hasGame = false;
  private hasAskedToResync = false;

  constructor(send: (message: PageMessage) => void, now: () => number) {
    this.send = send;
    this.now = now;
  }

  /** Call it each time that the socket opens. */
  greet(token?: string): void {
    this.isWelcome = this.hasGame = this.hasAskedToResync = false;
    this.send({ type: "hello", token });
  }

  ping(isHidden = this.isHidden): void {
    if (this.isHidden && !isHidden) this.clock.forgetSamples();
    this.isHidden = isHidden;
    if (this.isWelcome) this.send({ type: "ping", sentAt: Math.round(this.now()), isHidden });
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        [this.member, this.isWelcome] = [message.member, true];
        this.clock.forgetSamples();
        this.ping();
        return;
      case "pong":
        this.clock.addSample(message.sentAt, message.receivedAt);
        if (this.clock.sampleCount < FIRST_PINGS) this.ping();
        return;
      case "state":
        this.state = message.state;
        return;
      case "game":
        this.follow(message);
        return;
      case "intents":
        this.game?.expect(message);
        return;
      case "step":
        this.game?.confirm(message);
        if (!this.game?.hasDrifted || this.hasAskedToResync || this.isIncompatible) return;
        this.hasAskedToResync = true;
        this.send({ type: "resync" });
    }
  }

  /** Whether that made a turn. */
  steer(move: Direction): boolean {
    const input = this.game?.steer(move);
    if (this.game && this.hasGame && input)
      this.send({ type: "input", game: this.game.id, ...input });
    return Boolean(input);
  }

  /** Moves the game on to now. Returns that moment, on the clock of its steps. */
  advance(): number {
    const arrivalAt = this.clock.arrivalAt(this.now()) ?? -Infinity;
    this.game?.advance(arrivalAt);
    return arrivalAt;
  }

  private follow(message: GameMessage): void {
    const game = new PredictedGame(message, this.game?.id === message.game ? this.game : undefined);
    [this.game, this.isIncompatible, this.hasAskedToResync] = [game, game.hasDrifted, false];
    this.hasGame = true;
    // These may have been lost with a connection.
    for (const input of game.pending) this.send({ type: "input", game: game.id, ...input });
  }
}
