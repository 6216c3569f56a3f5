import { countCommon, has } from "../state/bitboard.ts";
import { POINT } from "../state/discount.ts";
import { type SearchSnake, type SearchState, US } from "../state/search-state.ts";
import type { WorkBudget } from "../work-budget.ts";
import type { Evaluator } from "./evaluator.ts";
import { type MappedMeal, mapMealCosts } from "./meal-costs.ts";
import { RoomValue, STANDARD_SIDE } from "./room-value.ts";
import { type Region, Territory } from "./territory.ts";
import type { Weights } from "./weights.ts";

/** The flood goes about as many steps as the board is high, up to so many. */
const MAX_FLOOD_STEPS = 20;
/** The lead in length that is worth half of the most. */
const HALF_LEAD = 4;
/** The steps to food that is worth half as much as at the next step. */
const HALF_MEAL_STEPS = 5;
/** The steps within which a rival contests our cells. */
const NEAR = 8;
const CLOSE_STEPS = 7;
const LOW_HEALTH = 40;
const MAX_HUNGER = 50;
/** The health that a snake is taken to need for food that it is not first to: least and most. */
const FORAGING = { min: 20, max: 40 };
/** Beyond that, each step to such food still costs so much health, or it would not set out. */
const FAR_STEP = 0.25;
/** Alone, a snake lasts longest by staying short. */
const LONE_SEGMENT = -4000;

/** For games of survival in which snakes eat and tails move: territory, length, food and health. */
export class FoodEvaluator implements Evaluator {
  private readonly weights: Weights;
  private readonly budget: WorkBudget;
  private readonly isAlone: boolean;
  private readonly territory: Territory;
  private readonly meals: readonly MappedMeal[];
  private readonly room: RoomValue;
  /** From 1 down: how much our own food counts. */
  private readonly appetite: number;

  /** @param isAlone Whether no rival is left, searched or not. */
  constructor(root: SearchState, budget: WorkBudget, weights: Weights, isAlone: boolean) {
    const { terrain, us, snakes } = root;
    const steps = Math.min(MAX_FLOOD_STEPS, terrain.graph.window.rows.length);
    const rivals = snakes.slice(US + 1).map(({ length }) => length);
    const lead = rivals.length === 0 ? 0 : us.length - Math.max(...rivals);
    this.weights = weights;
    this.budget = budget;
    this.isAlone = isAlone;
    this.territory = new Territory(terrain.graph, Math.max(STANDARD_SIDE, steps));
    this.meals = mapMealCosts(root);
    this.room = new RoomValue(terrain, weights);
    this.appetite = lead > weights.safeLead ? weights.safeLead / lead : 1;
  }

  valueOf(state: SearchState): number {
    const { territory, weights } = this;
    const { us, livingRivals } = state;
    const nearest = nearestRivalOf(state);
    this.budget.spend(territory.partition(state, winsTies(state, nearest)));
    let value = this.standingOf(state, us, territory.ours) + weights.rival * (livingRivals - 1);
    if (this.isAlone) value += LONE_SEGMENT * us.length;
    if (!nearest) return Math.round(value);
    if (weights.rivalShare > 0) {
      value -= weights.rivalShare * this.standingOf(state, nearest, territory.theirs);
    }
    return Math.round(value + this.rivalryOf(state));
  }

  /** For how long we are beside each rival, and how close to it. */
  private rivalryOf(state: SearchState): number {
    const { weights } = this;
    const { us, terrain } = state;
    let forLeads = 0;
    let forCloseness = 0;
    for (let number = US + 1; number < state.snakes.length; number++) {
      const rival = state.snake(number);
      if (!rival.isAlive) continue;
      const lead = us.length - rival.length;
      forLeads += (weights.lead * lead) / (Math.abs(lead) + HALF_LEAD);
      forLeads += weights.isLonger * Math.sign(lead);
      const weight = lead > 0 ? weights.closeToShorter : weights.closeToLonger;
      if (weight === 0) continue;
      forCloseness +=
        weight * Math.max(0, CLOSE_STEPS - terrain.graph.distance(us.head, rival.head));
    }
    return forLeads / state.livingRivals + forCloseness;
  }

  private standingOf(state: SearchState, snake: SearchSnake, region: Region): number {
    const { weights } = this;
    const { cells, mealSteps } = region;
    const healthAtMeal = snake.health - this.mealCostOf(state, snake, region);
    const hunger = Math.max(0, Math.min(MAX_HUNGER, LOW_HEALTH - healthAtMeal));
    const nearness =
      mealSteps === 0 ? 0 : (HALF_MEAL_STEPS - 1) / (HALF_MEAL_STEPS - 2 + mealSteps);
    const forFood =
      (mealSteps === 0 ? 0 : weights.food * countCommon(cells, state.food)) +
      weights.meal * nearness +
      (weights.eaten * snake.points) / POINT;
    return (
      this.room.of(cells, state.open, snake.length) +
      (snake === state.us ? this.appetite : 1) * forFood +
      weights.health * snake.health +
      weights.hunger * hunger * hunger
    );
  }

  /** The health that a snake can expect to lose before it next eats. */
  private mealCostOf({ food }: SearchState, { head }: SearchSnake, region: Region): number {
    let own = Infinity;
    let any = Infinity;
    for (const { cell, costs } of this.meals) {
      if (!has(food, cell)) continue;
      const cost = costs[head] ?? 0;
      any = Math.min(any, cost);
      if (has(region.cells, cell)) own = Math.min(own, cost);
    }
    if (own < Infinity) return Math.max(own, region.mealSteps);
    if (region.mealSteps > 0) return region.mealSteps;
    if (any === Infinity) return FORAGING.min;
    return Math.max(FORAGING.min, Math.min(FORAGING.max, any)) + FAR_STEP * any;
  }
}

function nearestRivalOf(state: SearchState): SearchSnake | undefined {
  let nearest: SearchSnake | undefined;
  let least = Infinity;
  for (let number = US + 1; number < state.snakes.length; number++) {
    const rival = state.snake(number);
    if (!rival.isAlive) continue;
    const gap = state.terrain.graph.distance(state.us.head, rival.head);
    if (gap >= least) continue;
    nearest = rival;
    least = gap;
  }
  return nearest;
}

/** Whether we are longer than the nearest rival, and than any other that is near. */
function winsTies({ us, snakes, terrain }: SearchState, nearest?: SearchSnake): boolean {
  for (const rival of snakes) {
    if (rival === us || !rival.isAlive || rival.length < us.length) continue;
    if (rival === nearest || terrain.graph.distance(us.head, rival.head) <= NEAR) return false;
  }
  return true;
}
