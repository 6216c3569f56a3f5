import type { FoodKind } from "./types.ts";

/** Facts about a mode that hold outside its steps too: in a given position, a view, a safe move. */
export interface Traits {
  /** What each kind of food adds to the score. */
  readonly foodPoints: Readonly<Record<FoodKind, number>>;
  /** Whether turning back is a move like any other, to be judged by where it lands. */
  readonly mayReverse: boolean;
  readonly hazardsKill: boolean;
  readonly deadSnakesBlock: boolean;
  readonly scoreIsLength: boolean;
  /** A new snake's health, or null where there is no hunger. */
  readonly fullHealth: number | null;
  /** Whether a bot sees only its view. */
  readonly hidesBoard: boolean;
  readonly viewWidth: number;
  readonly viewDepth: number;
}

export const COMMON_TRAITS: Traits = {
  foodPoints: { apple: 1, cherry: 2, melon: 5, golden: 3 },
  mayReverse: false,
  hazardsKill: true,
  deadSnakesBlock: false,
  scoreIsLength: false,
  fullHealth: null,
  hidesBoard: false,
  viewWidth: 5,
  viewDepth: 5,
};
