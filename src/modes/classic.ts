import { COMMON_TRAITS } from "../engine/traits.ts";
import { offerBoost, takeBoosts } from "../rules/boosts.ts";
import { eat } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead } from "../rules/endings.ts";
import { placeEnemies, returnBoxedEnemies } from "../rules/enemy-entry.ts";
import { steerEnemies } from "../rules/enemy.ts";
import { orderFood, serveFood, topUpFood } from "../rules/food-supply.ts";
import { slither } from "../rules/movement.ts";
import { placeExitPortal, scoreTunnels } from "../rules/portals.ts";
import { digTunnels, scatterHazards, scatterObstacles } from "../rules/scatter.ts";
import { anywhere, inLanes } from "../rules/start-places.ts";
import { placePlayers } from "../rules/starts.ts";
import { scoreTime } from "../rules/time-points.ts";
import * as option from "./common-options.ts";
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

/** Also the mixer: its options switch on any part of the other modes. */
export const classic = defineMode({
  id: "classic",
  title: "Classic",
  tagline: "Eat, grow, and stay out of your own way.",
  rules: 1,
  players: { min: 1, max: 4, default: 1 },
  options: {
    width: option.width(17),
    height: option.height(15),
    tickMs: option.tickMs(135),
    edges: option.edges("solid"),
    startLength: option.startLength(3),
    start: option.start("fixed"),
    reverse: option.reverse("ignored"),
    tailIsSolid: option.tailIsSolid(false),
    foodCount: option.foodCount(1),
    foodKinds: option.foodKinds("apples"),
    replenish: option.replenish("each"),
    foodIntervalMs: option.foodIntervalMs(3000),
    foodLimit: option.foodLimit(5),
    boostChance: option.boostChance(0),
    timePoints: option.timePoints(false),
    obstacles: option.obstacles(0),
    hazards: option.hazards(0),
    tunnels: option.tunnels(0),
    tunnelPoints: option.tunnelPoints(0),
    enemies: option.enemies(0),
    enemyLength: option.enemyLength(8),
    enemySkill: option.enemySkill("chase"),
    ...option.noTurnLimits,
  },

  recipe: (options, { players }) => ({
    shape: options,
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [
      placePlayers(players, options.startLength, options.start === "fixed" ? inLanes : anywhere),
      placeEnemies(options),
      digTunnels(options.tunnels),
      scatterObstacles(options.obstacles),
      scatterHazards(options.hazards),
      placeExitPortal,
      topUpFood(options.foodCount),
      serveFood(options.foodKinds),
      offerBoost(options.boostChance),
    ],
    step: [
      steerEnemies(options.enemySkill),
      ...slither(options),
      eat,
      takeBoosts(options.tickMs),
      scoreTunnels(options.tunnelPoints),
      ...(options.timePoints ? [scoreTime] : []),
      returnBoxedEnemies(options.enemySkill),
      placeExitPortal,
      orderFood(options),
      serveFood(options.foodKinds),
      offerBoost(options.boostChance),
      endOnFullBoard,
      endWhenAllAreDead(options),
    ],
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
