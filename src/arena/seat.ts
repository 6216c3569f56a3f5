import type { Seed } from "../engine/random.ts";
import type { Direction, Turn } from "../engine/vocabulary.ts";

/** A bot's reply to one turn. */
export interface Answer {
  /** Null after a fault. */
  readonly move: Direction | null;
  /** Why there is no move, for the bot's author. */
  readonly fault?: string;
}

/** One bot in one game. It never throws or rejects: whatever goes wrong is a fault. */
export interface Seat {
  readonly name: string;
  answer(turn: Turn): Answer | Promise<Answer>;
}

/** A bot that can play any number of games. It starts afresh each time that it sits down. */
export interface Entrant {
  readonly name: string;
  sit(seed: Seed, seat: number): Seat;
}
