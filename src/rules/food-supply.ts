import { NO_CELL, type CellIndex } from "../engine/board.ts";
import { drawFreeSpot } from "../engine/free-spots.ts";
import type { Rule, GameState } from "../engine/state.ts";
import type { FoodKind } from "../engine/types.ts";

export const REPLENISHMENTS = ["each", "batch", "growing", "shrinking", "timed"] as const;
export const MENU_NAMES = ["apples", "golden", "fruit", "all"] as const;

export type Replenishment = (typeof REPLENISHMENTS)[number];
export type MenuName = (typeof MENU_NAMES)[number];

/** New food is drawn from one of these lists, so a kind listed twice is twice as likely. */
const MENUS: Record<MenuName, readonly FoodKind[]> = {
  apples: ["apple"],
  golden: ["apple", "apple", "apple", "apple", "golden"],
  fruit: ["apple", "apple", "apple", "cherry", "cherry", "melon"],
  all: ["apple", "apple", "apple", "apple", "cherry", "cherry", "melon", "golden"],
};

/** With `growing` or `shrinking`, the food on the board changes by one for so many points. */
const POINTS_PER_FOOD = 10;

export function putFood(state: GameState, spot: CellIndex, kind: FoodKind): void {
  state.grid.addFood({ spot, kind, points: state.traits.foodPoints[kind] });
}

/** Puts out the food that is due. What finds no free cell stays due. */
export function serveFood(menu: MenuName): Rule {
  const kinds = MENUS[menu];
  return (state) => {
    for (; state.foodDue > 0; state.foodDue--) {
      const spot = findFoodSpot(state);
      if (spot === NO_CELL) return;
      putFood(state, spot, state.random.pick(kinds));
    }
  };
}

/** The exit portal's cell is the last resort: without it, nobody could fill the board. */
function findFoodSpot(state: GameState): CellIndex {
  const spot = drawFreeSpot(state);
  if (spot !== NO_CELL || state.exitPortal === NO_CELL) return spot;
  return state.grid.isEmpty(state.exitPortal) ? state.exitPortal : NO_CELL;
}

/** Orders as much food as it takes to have `count` on the board. */
export function topUpFood(count: number): Rule {
  return (state) => topUp(state, count);
}

function topUp(state: GameState, count: number): void {
  state.foodDue = Math.max(0, count - state.grid.food.length);
}

/** Orders a whole new set when the last is gone. */
function orderBatches(count: number): Rule {
  return (state) => {
    if (state.grid.food.length + state.foodDue === 0) state.foodDue = count;
  };
}

/** Keeps more food, or less, on the board as the best score rises. It never falls to none. */
function followScore(count: number, trend: 1 | -1): Rule {
  return (state) => {
    let best = 0;
    for (const player of state.players) best = Math.max(best, player.score);
    topUp(state, Math.max(Math.min(count, 1), count + trend * Math.floor(best / POINTS_PER_FOOD)));
  };
}

interface Timing {
  foodIntervalMs: number;
  foodLimit: number;
}

/** Orders one food at each interval of game time, eaten or not, up to a limit on the board. */
export function orderFoodOnTime({ foodIntervalMs, foodLimit }: Timing): Rule {
  return (state) => {
    const room = Math.max(0, foodLimit - state.grid.food.length - state.foodDue);
    state.foodDue += Math.min(room, state.periodsEnded(foodIntervalMs));
  };
}

/** The rule that orders food in the manner that `replenish` names. */
export function orderFood(options: Timing & { replenish: Replenishment; foodCount: number }): Rule {
  switch (options.replenish) {
    case "each":
      return topUpFood(options.foodCount);
    case "batch":
      return orderBatches(options.foodCount);
    case "growing":
      return followScore(options.foodCount, 1);
    case "shrinking":
      return followScore(options.foodCount, -1);
    case "timed":
      return orderFoodOnTime(options);
  }
}
