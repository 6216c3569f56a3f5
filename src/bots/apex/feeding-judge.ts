import type { Judge } from "./judge.ts";
import { Territory } from "./territory.ts";
import { US, type World } from "./world.ts";

/** The most that a lead in length is worth, and the lead that earns half of that. */
const LEAD = 12_000;
const HALF_LEAD = 4;
const SEGMENT = 700;
/** For food at the next step. It counts for less with distance. */
const MEAL = 600;
/** For each cell that a snake's room falls short of its length. */
const CRAMP = 200;
/** Below so much health on reaching food, a snake begins to worry. */
const PECKISH = 40;
const HUNGER = 3;
/** The health that it is taken to cost to find food, for a snake that is first to none. */
const FORAGING = 20;
const RIVAL = 3000;
/** Alone, a snake lasts longest by staying short. */
const LONE_SEGMENT = -1500;

/** For games in which snakes eat and tails move: territory, length, food and health. */
export class FeedingJudge implements Judge {
  work = 0;
  private readonly world: World;
  private readonly territory: Territory;

  constructor(world: World) {
    this.world = world;
    this.territory = new Territory(world);
  }

  value(): number {
    const { world } = this;
    this.work = this.territory.divide();
    const length = world.lengthOf(US);
    if (world.count === 1) return LONE_SEGMENT * length - this.troubleOf(US);

    let rivals = 0;
    let theirs = 0;
    let longest = 0;
    for (let snake = US + 1; snake < world.count; snake++) {
      if (!world.isAlive(snake)) continue;
      rivals++;
      theirs += this.standingOf(snake);
      longest = Math.max(longest, world.lengthOf(snake));
    }
    const lead = length - longest;
    const forLength = SEGMENT * lead + (LEAD * lead) / (Math.abs(lead) + HALF_LEAD);
    const forStanding = this.standingOf(US) - theirs / (world.count - 1);
    return Math.round(forStanding + forLength - RIVAL * (rivals - 1));
  }

  private standingOf(snake: number): number {
    const { worths, mealSteps } = this.territory;
    const steps = mealSteps[snake] ?? 0;
    const forMeal = steps === 0 ? 0 : (MEAL * 4) / (steps + 3);
    return (worths[snake] ?? 0) + forMeal - this.troubleOf(snake);
  }

  private troubleOf(snake: number): number {
    const { world, territory } = this;
    const shortfall = Math.max(0, world.lengthOf(snake) - (territory.rooms[snake] ?? 0));
    const healthAtMeal =
      territory.mealSteps[snake] === 0
        ? (world.healths[snake] ?? 0) - FORAGING
        : (territory.mealHealths[snake] ?? 0);
    const hunger = Math.max(0, PECKISH - healthAtMeal);
    return CRAMP * shortfall + HUNGER * hunger * hunger;
  }
}
