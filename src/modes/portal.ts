import { COMMON_TRAITS } from "../engine/traits.ts";
import { offerBoost, takeBoosts } from "../rules/boosts.ts";
import { eat } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead } from "../rules/endings.ts";
import { serveFood, topUpFood } from "../rules/food-supply.ts";
import { slither } from "../rules/movement.ts";
import { placeExitPortal } from "../rules/portals.ts";
import { anywhere } from "../rules/start-places.ts";
import { placePlayers } from "../rules/starts.ts";
import * as option from "./common-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  sizePresets,
  speedPresets,
  whatKills,
} from "./presentation.ts";

export const portal = defineMode({
  id: "portal",
  title: "Portal",
  tagline: "Every edge leads to one restless portal.",
  rules: 1,
  players: { min: 1, max: 1, default: 1 },
  options: {
    width: option.width(10),
    height: option.height(10),
    tickMs: option.tickMs(200),
    startLength: option.startLength(1),
    reverse: option.reverse("ignored"),
    tailIsSolid: option.tailIsSolid(false),
    foodCount: option.foodCount(1),
    boostChance: option.boostChance(30),
    ...option.noTurnLimits,
  },

  recipe: (options, { players }) => {
    const restock = [
      placeExitPortal,
      topUpFood(options.foodCount),
      serveFood("apples"),
      offerBoost(options.boostChance),
    ];
    return {
      shape: { width: options.width, height: options.height, edges: "portal" },
      tickMs: options.tickMs,
      traits: COMMON_TRAITS,
      opening: [placePlayers(players, options.startLength, anywhere), ...restock],
      step: [
        ...slither(options),
        eat,
        takeBoosts(options.tickMs),
        ...restock,
        endOnFullBoard,
        endWhenAllAreDead(options),
      ],
    };
  },

  presentation: {
    summary: (options, board) => [
      ...passages(board),
      "Fruit gives a point and a segment.",
      ...(options.boostChance > 0 ? ["A boost doubles the speed until the next meal."] : []),
      whatKills(board),
      ...reverseWarning(options),
    ],
    presets: [
      speedPresets(280, 200, 140),
      sizePresets({ Small: [7, 7], Normal: [10, 10], Large: [14, 14] }),
    ],
    poster: { seed: 25, turns: 39, options: { width: 11, height: 7, boostChance: 100 } },
    scoreLayout: "corners",
    ignoresReverse,
  },
});
