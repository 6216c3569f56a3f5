import { COMMON_TRAITS } from "../engine/traits.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead, NO_TURN_LIMITS } from "../rules/endings.ts";
import { placeEnemies, respawnTrappedEnemies } from "../rules/enemy-spawning.ts";
import { enemyOptions, steerEnemies } from "../rules/enemy-steering.ts";
import { foodOptions, scheduleFood, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { placePlayers, startOptions } from "../rules/place-players.ts";
import { placeObstacles, terrainOptions } from "../rules/random-terrain.ts";
import { shineAfterGolden } from "../rules/shining.ts";
import { inLanes } from "../rules/start-layouts.ts";
import { boardOptions } from "./board-options.ts";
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
    width: boardOptions.width(30),
    height: boardOptions.height(20),
    tickMs: boardOptions.tickMs(120),
    startLength: startOptions.startLength(3),
    reverse: movementOptions.reverse("fatal"),
    tailIsSolid: movementOptions.tailIsSolid(false),
    foodCount: foodOptions.foodCount(5),
    replenish: foodOptions.replenish("each"),
    foodIntervalMs: foodOptions.foodIntervalMs(3000),
    foodLimit: foodOptions.foodLimit(5),
    obstacles: terrainOptions.obstacles(8),
    enemies: enemyOptions.enemies(1),
    enemyLength: enemyOptions.enemyLength(8),
    enemySkill: enemyOptions.enemySkill("chase"),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [
      placePlayers(players, options.startLength, inLanes),
      placeEnemies(options),
      placeObstacles(options.obstacles),
      topUpFood(options.foodCount),
      spawnFood("fruit"),
    ],
    step: [
      steerEnemies(options.enemySkill),
      ...moveOrCrash(options),
      eat(keepTail),
      shineAfterGolden,
      respawnTrappedEnemies(options.enemySkill),
      scheduleFood(options),
      spawnFood("fruit"),
    ],
    ending: [endOnFullBoard, endWhenAllAreDead(options)],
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
