import type { BuiltInBot } from "../../bot.ts";
import { careful } from "../../careful.ts";
import { greedy } from "../../greedy.ts";
import { WEIGHTS, type WeightSets } from "./evaluation/weights.ts";
import { MAX_STEPS } from "./state/search-state.ts";

/** How well apex plays on an open board. */
export interface FullViewSkill {
  /** For one move, in the units of `WorkBudget`. */
  readonly work: number;
  /** Whether it takes all the time that a turn allows, in place of counting its work. */
  readonly usesTime: boolean;
  /** The most steps that it looks ahead. */
  readonly depth: number;
  /** The chance that it goes straight on, if that is not plainly fatal, as a person might. */
  readonly straightOnChance: number;
  readonly weights: WeightSets;
  /** Who plays the games that the best score wins, if the search does not. */
  readonly forPoints?: BuiltInBot;
}

export const HARD: FullViewSkill = {
  work: 380_000,
  usesTime: true,
  depth: MAX_STEPS,
  straightOnChance: 0,
  weights: WEIGHTS,
};
export const NORMAL: FullViewSkill = {
  work: 100_000,
  usesTime: false,
  depth: 2,
  straightOnChance: 0.25,
  weights: WEIGHTS,
  forPoints: careful,
};
export const EASY: FullViewSkill = {
  work: 100_000,
  usesTime: false,
  depth: 1,
  straightOnChance: 0.9,
  weights: WEIGHTS,
  forPoints: greedy,
};
