import type { SnakeDetails } from "../battlesnake/requests.ts";
import type { Answer } from "../bot-api/answer.ts";
import type { Seed } from "../engine/random.ts";
import type { Turn } from "../engine/types.ts";
import type { Timings } from "./timings.ts";

/** Who plays one game, by seat. All its seats are shown the same object. */
export interface GameRoster {
  readonly names: readonly string[];
  readonly seats: readonly (BotInstance | undefined)[];
}

/** One bot in one game. Once it has begun it never throws or rejects: whatever goes wrong is a fault. */
export interface BotInstance {
  readonly name: string;
  /** Only a bot that is held to a time limit has these. */
  readonly timings?: Timings;
  /** What Battlesnake servers are told of it. */
  readonly details?: SnakeDetails;
  /** Comes before the first turn. Rejects with an `InputError` if it can't play such a game. */
  begin?(turn: Turn, table: GameRoster): Promise<void>;
  answer(turn: Turn): Answer | Promise<Answer>;
  /** Shows it the last position, dead or alive. */
  finish?(turn: Turn): Promise<void>;
  /** Frees what it holds. Whoever seats a bot calls this, however the game ends. */
  leave?(): void | Promise<void>;
}

/** A bot that can play any number of games. It starts afresh each time that it sits down. */
export interface BotFactory {
  readonly name: string;
  readonly color?: string;
  create(seed: Seed, seat: number): BotInstance;
}

/** The same seat, with something else in place of its `answer`. */
export function answeringWith(seat: BotInstance, answer: BotInstance["answer"]): BotInstance {
  return {
    name: seat.name,
    timings: seat.timings,
    details: seat.details,
    begin: seat.begin?.bind(seat),
    answer,
    finish: seat.finish?.bind(seat),
    leave: seat.leave?.bind(seat),
  };
}
