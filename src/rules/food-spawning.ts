/** One rule schedules food, and `spawnFood` then puts it out. */
import { type CellIndex, NO_CELL } from "../engine/board.ts";
import { gameField } from "../engine/fields.ts";
import { drawFreeCell } from "../engine/free-cell.ts";
import { choice, number, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";
import type { FoodKind } from "../engine/types.ts";
import { countSchema } from "../util/schema.ts";
import { exitOf } from "./portals.ts";

export const foodOptions = {
  foodCount: number("Food", 0, 1000, "How much food lies on the board at the start."),
  foodKinds: choice(
    "Kinds of food",
    ["apples", "golden", "fruit", "all"],
    "Apples alone; with golden ones; with cherries and melons; or all of these.",
  ),
  replenish: choice(
    "New food",
    ["each", "batch", "growing", "shrinking", "timed"],
    "One for one; a set at a time; more or less as the score rises; or by the clock.",
  ),
  foodIntervalMs: number("Food interval", 1, 600_000, "Milliseconds between timed foods."),
  foodLimit: number("Food limit", 0, 1000, "No timed food comes while so much is out."),
};

type FoodOptions = ValuesOf<typeof foodOptions>;

/** New food is drawn from one of these lists, so a kind listed twice is twice as likely. */
const FOOD_MIXES: Record<FoodOptions["foodKinds"], readonly FoodKind[]> = {
  apples: ["apple"],
  golden: ["apple", "apple", "apple", "apple", "golden"],
  fruit: ["apple", "apple", "apple", "cherry", "cherry", "melon"],
  all: ["apple", "apple", "apple", "apple", "cherry", "cherry", "melon", "golden"],
};

/** With `growing` or `shrinking`, the food on the board changes by one for so many points. */
const POINTS_PER_FOOD = 10;

/** Food that is scheduled, and may be waiting for a free cell. */
const foodDue = gameField({
  name: "foodDue",
  schema: countSchema,
  initial: 0,
  visibility: "private",
});

export function putFood(state: GameState, at: CellIndex, kind: FoodKind): void {
  state.grid.addFood({ at, kind, points: state.traits.foodPoints[kind] });
}

/** Puts out the food that is due. What finds no free cell stays due. */
export function spawnFood(mix: FoodOptions["foodKinds"]): Rule {
  const kinds = FOOD_MIXES[mix];
  return withState([foodDue], (state) => {
    while (state.get(foodDue) > 0) {
      const at = drawFoodCell(state);
      if (at === NO_CELL) return;
      putFood(state, at, state.random.pick(kinds));
      state.set(foodDue, state.get(foodDue) - 1);
    }
  });
}

/** The exit portal's cell is the last resort: without it, nobody could fill the board. */
function drawFoodCell(state: GameState): CellIndex {
  const at = drawFreeCell(state);
  const exit = at === NO_CELL ? exitOf(state) : NO_CELL;
  if (exit === NO_CELL) return at;
  const { grid } = state;
  const isTaken = grid.isBlocked(exit) || grid.hasFood(exit) || grid.kindsAt(exit).length > 1;
  return isTaken ? NO_CELL : exit;
}

/** @param due Says how much food is due now, given how much was. */
function schedule(due: (state: GameState, before: number) => number): Rule {
  return withState([foodDue], (state) => {
    state.set(foodDue, Math.max(0, due(state, state.get(foodDue))));
  });
}

/** Schedules as much food as it takes to have `count` on the board. */
export function topUpFood(count: number | ((state: GameState) => number)): Rule {
  return schedule(
    (state) => (typeof count === "number" ? count : count(state)) - state.grid.food.length,
  );
}

/** Schedules one food at each interval of game time, eaten or not, up to a limit on the board. */
export function scheduleTimedFood({
  foodIntervalMs,
  foodLimit,
}: Pick<FoodOptions, "foodIntervalMs" | "foodLimit">): Rule {
  return schedule((state, due) => {
    const room = Math.max(0, foodLimit - state.grid.food.length - due);
    return due + Math.min(room, state.periodsEnded(foodIntervalMs));
  });
}

/** Keeps more food, or less, on the board as the best score rises. It never falls to none. */
function followScore(count: number, trend: 1 | -1): Rule {
  return schedule(({ players, grid }) => {
    let best = 0;
    for (const player of players) best = Math.max(best, player.score);
    const wanted = count + trend * Math.floor(best / POINTS_PER_FOOD);
    return Math.max(Math.min(count, 1), wanted) - grid.food.length;
  });
}

/** Schedules food in the manner that `replenish` names. */
export function scheduleFood(options: Omit<FoodOptions, "foodKinds">): Rule {
  const { foodCount } = options;
  switch (options.replenish) {
    case "each":
      return topUpFood(foodCount);
    case "batch":
      return schedule(({ grid }, due) => (grid.food.length + due === 0 ? foodCount : due));
    case "growing":
      return followScore(foodCount, 1);
    case "shrinking":
      return followScore(foodCount, -1);
    case "timed":
      return scheduleTimedFood(options);
  }
}
