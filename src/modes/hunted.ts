import { COMMON_TRAITS } from "../engine/traits.ts";
import { eat } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead } from "../rules/endings.ts";
import { placeEnemies, returnBoxedEnemies } from "../rules/enemy-entry.ts";
import { steerEnemies } from "../rules/enemy.ts";
import { orderFood, serveFood, topUpFood } from "../rules/food-supply.ts";
import { slither } from "../rules/movement.ts";
import { scatterObstacles } from "../rules/scatter.ts";
import { inLanes } from "../rules/start-places.ts";
import { placePlayers } from "../rules/starts.ts";
import * as option from "./common-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  speedPresets,
  whatKills,
} from "./presentation.ts";

export const hunted = defineMode({
  id: "hunted",
  title: "Hunted",
  tagline: "Gather fruit while an enemy snake closes in.",
  rules: 1,
  players: { min: 1, max: 1, default: 1 },
  options: {
    width: option.width(30),
    height: option.height(20),
    tickMs: option.tickMs(120),
    startLength: option.startLength(3),
    reverse: option.reverse("fatal"),
    tailIsSolid: option.tailIsSolid(false),
    foodCount: option.foodCount(5),
    replenish: option.replenish("each"),
    foodIntervalMs: option.foodIntervalMs(3000),
    foodLimit: option.foodLimit(5),
    obstacles: option.obstacles(8),
    enemies: option.enemies(1),
    enemyLength: option.enemyLength(8),
    enemySkill: option.enemySkill("chase"),
    ...option.noTurnLimits,
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [
      placePlayers(players, options.startLength, inLanes),
      placeEnemies(options),
      scatterObstacles(options.obstacles),
      topUpFood(options.foodCount),
      serveFood("fruit"),
    ],
    step: [
      steerEnemies(options.enemySkill),
      ...slither(options),
      eat,
      returnBoxedEnemies(options.enemySkill),
      orderFood(options),
      serveFood("fruit"),
      endOnFullBoard,
      endWhenAllAreDead(options),
    ],
  }),

  presentation: {
    summary: (options, board) => [
      "An apple is 1 point, a cherry 2 and a melon 5.",
      whatKills(board, ...(options.enemies > 0 ? ["enemy snakes"] : [])),
      ...passages(board),
      ...reverseWarning(options),
    ],
    presets: [
      speedPresets(170, 120, 85),
      {
        label: "Enemy",
        choices: [
          { label: "Wanders", options: { enemySkill: "wander" } },
          { label: "Chases", options: { enemySkill: "chase" } },
          { label: "Cuts off", options: { enemySkill: "cut-off" } },
        ],
      },
    ],
    poster: { seed: 11, turns: 30, options: { width: 15, height: 10, obstacles: 3, foodCount: 4 } },
    scoreLayout: "banner",
    ignoresReverse,
  },
});
