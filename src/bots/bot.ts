import type { Direction, Turn } from "../bot-api/index.ts";

/** A number from 0 up to, but not including, 1. It is a built-in bot's only source of chance. */
export type Chance = () => number;

export interface BuiltInBot {
  readonly name: string;
  /** One line, for a menu. */
  readonly description: string;
  /** Starts the bot for one game. What it remembers lives in the function that it returns. */
  start(random: Chance): (turn: Turn) => Direction;
}
