import type { SearchRules } from "../state/search-rules.ts";
import type { SearchState } from "../state/search-state.ts";
import type { WorkBudget } from "../work-budget.ts";
import type { Evaluator } from "./evaluator.ts";
import { FoodEvaluator } from "./food-evaluator.ts";
import { PointsEvaluator } from "./points-evaluator.ts";
import { TrailEvaluator } from "./trail-evaluator.ts";
import type { WeightSets } from "./weights.ts";

/** @param isAlone Whether no rival is left, searched or not. */
export function evaluatorFor(
  root: SearchState,
  { goal, leavesTrails }: SearchRules,
  budget: WorkBudget,
  { duel, crowd }: WeightSets,
  isAlone: boolean,
): Evaluator {
  if (goal === "points") return new PointsEvaluator(root, budget);
  if (leavesTrails) return new TrailEvaluator(root, budget);
  return new FoodEvaluator(root, budget, root.livingRivals > 1 ? crowd : duel, isAlone);
}
