import type { Evaluator } from "./evaluator.ts";
import { type SearchState, US } from "./search-state.ts";
import { Territory } from "./territory.ts";

/** The most that a lead in length is worth, and the lead that earns half of that. */
const LEAD = 12_000;
const HALF_LEAD = 4;
const SEGMENT = 700;
/** For food at the next step. It counts for less with distance. */
const MEAL = 600;
/** For each cell that a snake's room falls short of its length. */
const MISSING_ROOM = 200;
/** Below so much health on reaching food, a snake begins to worry. */
const LOW_HEALTH = 40;
const HUNGER = 3;
/** The health that it is taken to cost to find food, for a snake that is first to none. */
const FORAGING = 20;
const RIVAL = 3000;
/** Alone, a snake lasts longest by staying short. */
const LONE_SEGMENT = -1500;

/** For games in which snakes eat and tails move: territory, length, food and health. */
export class FoodEvaluator implements Evaluator {
  work = 0;
  private readonly state: SearchState;
  private readonly territory: Territory;

  constructor(state: SearchState) {
    this.state = state;
    this.territory = new Territory(state);
  }

  value(): number {
    const { state } = this;
    this.work = this.territory.partition();
    const length = state.lengthOf(US);
    if (state.count === 1) return LONE_SEGMENT * length - this.penaltyOf(US);

    let rivals = 0;
    let theirs = 0;
    let longest = 0;
    for (let snake = US + 1; snake < state.count; snake++) {
      if (!state.isAlive(snake)) continue;
      rivals++;
      theirs += this.scoreOf(snake);
      longest = Math.max(longest, state.lengthOf(snake));
    }
    const lead = length - longest;
    const forLength = SEGMENT * lead + (LEAD * lead) / (Math.abs(lead) + HALF_LEAD);
    const forStanding = this.scoreOf(US) - theirs / (state.count - 1);
    return Math.round(forStanding + forLength - RIVAL * (rivals - 1));
  }

  private scoreOf(snake: number): number {
    const { values, mealSteps } = this.territory;
    const steps = mealSteps[snake] ?? 0;
    const forMeal = steps === 0 ? 0 : (MEAL * 4) / (steps + 3);
    return (values[snake] ?? 0) + forMeal - this.penaltyOf(snake);
  }

  private penaltyOf(snake: number): number {
    const { state, territory } = this;
    const shortfall = Math.max(0, state.lengthOf(snake) - (territory.rooms[snake] ?? 0));
    const healthAtMeal =
      territory.mealSteps[snake] === 0
        ? (state.healths[snake] ?? 0) - FORAGING
        : (territory.mealHealths[snake] ?? 0);
    const hunger = Math.max(0, LOW_HEALTH - healthAtMeal);
    return MISSING_ROOM * shortfall + HUNGER * hunger * hunger;
  }
}
