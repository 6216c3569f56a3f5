import { COMMON_TRAITS } from "../engine/traits.ts";
import { boostOptions, spawnBoost, takeBoosts } from "../rules/boosts.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead, NO_TURN_LIMITS } from "../rules/endings.ts";
import { foodOptions, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { placePlayers, startOptions } from "../rules/place-players.ts";
import { placeExitPortal } from "../rules/portals.ts";
import { shineAfterGolden } from "../rules/shining.ts";
import { anywhere } from "../rules/start-layouts.ts";
import { boardOptions } from "./board-options.ts";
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
    width: boardOptions.width(10),
    height: boardOptions.height(10),
    tickMs: boardOptions.tickMs(200),
    startLength: startOptions.startLength(1),
    reverse: movementOptions.reverse("ignored"),
    tailIsSolid: movementOptions.tailIsSolid(false),
    foodCount: foodOptions.foodCount(1),
    boostChance: boostOptions.boostChance(30),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players }) => {
    const spawning = [
      placeExitPortal,
      topUpFood(options.foodCount),
      spawnFood("apples"),
      spawnBoost(options),
    ];
    return {
      shape: { width: options.width, height: options.height, edges: "portal" },
      tickMs: options.tickMs,
      traits: COMMON_TRAITS,
      opening: [placePlayers(players, options.startLength, anywhere), ...spawning],
      step: [...moveOrCrash(options), eat(keepTail), shineAfterGolden, takeBoosts, ...spawning],
      ending: [endOnFullBoard, endWhenAllAreDead(options)],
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
