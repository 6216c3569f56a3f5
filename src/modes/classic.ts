import { COMMON_TRAITS } from "../engine/traits.ts";
import { boostOptions, spawnBoost, takeBoosts } from "../rules/boosts.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead, NO_TURN_LIMITS } from "../rules/endings.ts";
import { placeEnemies, respawnTrappedEnemies } from "../rules/enemy-spawning.ts";
import { enemyOptions, steerEnemies } from "../rules/enemy-steering.ts";
import { foodOptions, scheduleFood, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { placePlayers, startOptions } from "../rules/place-players.ts";
import { placeExitPortal, portalOptions, scoreTunnels } from "../rules/portals.ts";
import {
  placeHazards,
  placeObstacles,
  placeTunnels,
  terrainOptions,
} from "../rules/random-terrain.ts";
import { shineAfterGolden } from "../rules/shining.ts";
import { anywhere, inLanes } from "../rules/start-layouts.ts";
import { scoreTime, timeOptions } from "../rules/time-points.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  sizePresets,
  speedPresets,
  whatKills,
  winOnPoints,
} from "./presentation.ts";

/** Its options also switch on the rules of Portal, Arcade and Hunted, in any combination. */
export const classic = defineMode({
  id: "classic",
  title: "Classic",
  tagline: "Eat, grow, and stay out of your own way.",
  rules: 1,
  players: { min: 1, max: 4, default: 1 },
  options: {
    width: boardOptions.width(17),
    height: boardOptions.height(15),
    tickMs: boardOptions.tickMs(135),
    edges: boardOptions.edges("solid"),
    startLength: startOptions.startLength(3),
    start: startOptions.start("fixed"),
    reverse: movementOptions.reverse("ignored"),
    tailIsSolid: movementOptions.tailIsSolid(false),
    foodCount: foodOptions.foodCount(1),
    foodKinds: foodOptions.foodKinds("apples"),
    replenish: foodOptions.replenish("each"),
    foodIntervalMs: foodOptions.foodIntervalMs(3000),
    foodLimit: foodOptions.foodLimit(5),
    boostChance: boostOptions.boostChance(0),
    timePoints: timeOptions.timePoints(false),
    obstacles: terrainOptions.obstacles(0),
    hazards: terrainOptions.hazards(0),
    tunnels: terrainOptions.tunnels(0),
    tunnelPoints: portalOptions.tunnelPoints(0),
    enemies: enemyOptions.enemies(0),
    enemyLength: enemyOptions.enemyLength(8),
    enemySkill: enemyOptions.enemySkill("chase"),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players }) => ({
    shape: options,
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [
      placePlayers(players, options.startLength, options.start === "fixed" ? inLanes : anywhere),
      placeEnemies(options),
      placeTunnels(options.tunnels),
      placeObstacles(options.obstacles),
      placeHazards(options.hazards),
      placeExitPortal,
      topUpFood(options.foodCount),
      spawnFood(options.foodKinds),
      spawnBoost(options),
    ],
    step: [
      steerEnemies(options.enemySkill),
      ...moveOrCrash(options),
      eat(keepTail),
      shineAfterGolden,
      takeBoosts,
      scoreTunnels(options),
      ...(options.timePoints ? [scoreTime] : []),
      respawnTrappedEnemies(options.enemySkill),
      placeExitPortal,
      scheduleFood(options),
      spawnFood(options.foodKinds),
      spawnBoost(options),
    ],
    ending: [endOnFullBoard, endWhenAllAreDead(options)],
  }),

  presentation: {
    summary: (options, board) => [
      `Eat to grow and score.${board.players > 1 ? "" : " Fill the whole board to win."}`,
      ...winOnPoints(board),
      whatKills(board, ...(options.enemies > 0 ? ["enemy snakes"] : [])),
      ...passages(board),
      ...(options.boostChance > 0 ? ["A boost doubles the speed until the next meal."] : []),
      ...(options.timePoints ? ["Staying alive scores too."] : []),
      ...reverseWarning(options),
    ],
    presets: [
      speedPresets(190, 135, 90),
      sizePresets({ Small: [10, 9], Normal: [17, 15], Large: [24, 21] }),
      {
        label: "Food",
        choices: [1, 3, 5].map((foodCount) => ({ label: `${foodCount}`, options: { foodCount } })),
      },
    ],
    poster: { seed: 25, turns: 61, options: { width: 11, height: 7 } },
    scoreLayout: "corners",
    ignoresReverse,
  },
});
