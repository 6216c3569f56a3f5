import type { SearchState } from "../state/search-state.ts";

/** The search's static evaluation. Higher is better for us, and we are alive. */
export interface Evaluator {
  /** A whole number. It spends the work that it takes. */
  valueOf(state: SearchState): number;
}
