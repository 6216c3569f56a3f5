import type { BuiltInBot } from "../bot.ts";
import { careful } from "../careful.ts";
import { greedy } from "../greedy.ts";
import { MAX_STEPS } from "./world.ts";

/** How well apex plays on an open board. */
export interface Skill {
  /** For one move, in the units of `Effort`. */
  readonly work: number;
  /** Whether it takes all the time that a turn allows, in place of counting its work. */
  readonly usesTime: boolean;
  /** The most steps that it looks ahead. */
  readonly depth: number;
  /** The chance that it goes straight on, if that is not plainly fatal, as a person might. */
  readonly drift: number;
  /** Who plays the games that the search does not know. */
  readonly fallback: BuiltInBot;
}

export const HARD: Skill = {
  work: 150_000,
  usesTime: true,
  depth: MAX_STEPS,
  drift: 0,
  fallback: careful,
};
export const NORMAL: Skill = {
  work: 40_000,
  usesTime: false,
  depth: 2,
  drift: 0.1,
  fallback: careful,
};
export const EASY: Skill = {
  work: 20_000,
  usesTime: false,
  depth: 1,
  drift: 0.9,
  fallback: greedy,
};
