import type { Answer } from "../bot-api/answer.ts";
import type { Seed } from "../engine/random.ts";
import type { Turn } from "../engine/vocabulary.ts";

/** One bot in one game. It never throws or rejects: whatever goes wrong is a fault. */
export interface Seat {
  readonly name: string;
  answer(turn: Turn): Answer | Promise<Answer>;
  /** Frees what it holds. Whoever seats a bot calls this, however the game ends. */
  leave?(): void | Promise<void>;
}

/** A bot that can play any number of games. It starts afresh each time that it sits down. */
export interface Entrant {
  readonly name: string;
  sit(seed: Seed, seat: number): Seat;
}
