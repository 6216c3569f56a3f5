import type { Direction, Turn } from "../bot-api/index.ts";
import type { BuiltInName } from "./catalogue.ts";

/** A number from 0 up to, but not including, 1. It is a built-in bot's only source of chance. */
export type RandomSource = () => number;

export interface BuiltInBot {
  /** Its name in the catalogue, which has what menus say of it. */
  readonly name: BuiltInName;
  /** Starts the bot for one game. What it remembers lives in the function that it returns. */
  start(random: RandomSource): (turn: Turn) => Direction;
}
