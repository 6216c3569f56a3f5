import { countCommon, has } from "../state/bitboard.ts";
import { discounted, POINT } from "../state/discount.ts";
import type { SearchState } from "../state/search-state.ts";
import type { WorkBudget } from "../work-budget.ts";
import type { Evaluator } from "./evaluator.ts";
import { type MappedMeal, mapMealCosts } from "./meal-costs.ts";
import { Territory } from "./territory.ts";

/** The flood goes so many steps, and further for a long snake, to see whether its tail lets it out. */
const MIN_FLOOD_STEPS = 12;
const MAX_FLOOD_STEPS = 40;
/** How much of a meal counts before it is eaten: one that we are first to, and any other. */
const OWN_MEAL = 0.8;
const OTHER_MEAL = 0.4;
/** A snake wants so many times its length in room, and so many cells more. */
const ROOM_PER_SEGMENT = 1.5;
const SPARE_ROOM = 8;
/** In meals: what it costs to have none of that room. */
const SHORTFALL = 12;

/** For games that the best score wins: the points so far, the next meal, and room to live. */
export class PointsEvaluator implements Evaluator {
  private readonly budget: WorkBudget;
  private readonly territory: Territory;
  private readonly meals: readonly MappedMeal[];
  private readonly leastPoints: number;

  constructor(root: SearchState, budget: WorkBudget) {
    const steps = Math.min(MAX_FLOOD_STEPS, MIN_FLOOD_STEPS + root.us.length);
    this.budget = budget;
    this.territory = new Territory(root.terrain.graph, steps);
    this.meals = mapMealCosts(root);
    const points = this.meals.map((meal) => Math.max(1, meal.points));
    this.leastPoints = points.length === 0 ? 1 : Math.min(...points);
  }

  valueOf(state: SearchState): number {
    const { us } = state;
    const { cells } = this.territory.ours;
    this.budget.spend(this.territory.partition(state, false));
    const wanted = ROOM_PER_SEGMENT * us.length + SPARE_ROOM;
    const shortfall = Math.max(0, 1 - countCommon(cells, cells) / wanted);
    const risk = SHORTFALL * POINT * this.leastPoints * shortfall * shortfall;
    return Math.round(us.points + this.nextMealOf(state) - risk);
  }

  private nextMealOf({ us, food, steps }: SearchState): number {
    const { cells, mealSteps } = this.territory.ours;
    let best =
      mealSteps === 0 ? 0 : OWN_MEAL * discounted("points", this.leastPoints, steps + mealSteps);
    for (const { cell, points, costs } of this.meals) {
      if (!has(food, cell)) continue;
      const worth = discounted("points", points, steps + Math.max(mealSteps, costs[us.head] ?? 0));
      best = Math.max(best, (has(cells, cell) ? OWN_MEAL : OTHER_MEAL) * worth);
    }
    return best;
  }
}
