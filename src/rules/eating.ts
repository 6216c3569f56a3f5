import type { Rule } from "../engine/state.ts";
import type { FoodKind } from "../engine/types.ts";

const SEGMENTS: Record<FoodKind, number> = { apple: 1, cherry: 1, melon: 1, golden: 3 };

/** A player that arrived on food scores, and grows at once: its tail stays put. */
export const eat: Rule = (state) => {
  for (const player of state.players) {
    const food = player.arrived ? state.grid.takeFood(player.head) : null;
    if (!food) continue;
    for (let grown = 0; grown < SEGMENTS[food.kind]; grown++) {
      state.lengthen(player, player.leftSpot);
    }
    player.score += food.points;
    player.shining = food.kind === "golden";
    state.stepsSinceMeal = 0;
    state.report("ate", player, food.spot, food.points);
  }
};
