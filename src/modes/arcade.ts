import { COMMON_TRAITS, type Traits } from "../engine/traits.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead, NO_TURN_LIMITS } from "../rules/endings.ts";
import { foodOptions, scheduleTimedFood, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { placePlayers, startOptions } from "../rules/place-players.ts";
import { portalOptions, scoreTunnels } from "../rules/portals.ts";
import { placeHazards, placeTunnels, terrainOptions } from "../rules/random-terrain.ts";
import { shineAfterGolden } from "../rules/shining.ts";
import { inLanes } from "../rules/start-layouts.ts";
import { scoreTime } from "../rules/time-points.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  speedPresets,
  whatKills,
  winOnPoints,
} from "./presentation.ts";

const TRAITS: Traits = {
  ...COMMON_TRAITS,
  foodPoints: { apple: 10, cherry: 20, melon: 50, golden: 30 },
};

export const arcade = defineMode({
  id: "arcade",
  title: "Arcade",
  tagline: "Golden apples, spikes, and points for staying alive.",
  rules: 1,
  players: { min: 1, max: 4, default: 1 },
  options: {
    width: boardOptions.width(24),
    height: boardOptions.height(18),
    tickMs: boardOptions.tickMs(120),
    startLength: startOptions.startLength(3),
    reverse: movementOptions.reverse("ignored"),
    tailIsSolid: movementOptions.tailIsSolid(false),
    foodCount: foodOptions.foodCount(1),
    foodIntervalMs: foodOptions.foodIntervalMs(3000),
    foodLimit: foodOptions.foodLimit(5),
    hazards: terrainOptions.hazards(6),
    tunnels: terrainOptions.tunnels(1),
    tunnelPoints: portalOptions.tunnelPoints(0),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: TRAITS,
    opening: [
      placePlayers(players, options.startLength, inLanes),
      placeTunnels(options.tunnels),
      placeHazards(options.hazards),
      topUpFood(options.foodCount),
      spawnFood("golden"),
    ],
    step: [
      ...moveOrCrash(options),
      eat(keepTail),
      shineAfterGolden,
      scoreTunnels(options),
      scoreTime,
      scheduleTimedFood(options),
      spawnFood("golden"),
    ],
    ending: [endOnFullBoard, endWhenAllAreDead(options)],
  }),

  presentation: {
    summary: (options, board) => [
      "An apple is 10 points. A golden one is 30, and three segments.",
      "Staying alive earns 1 point every 3 seconds, and 25 every minute.",
      ...winOnPoints(board),
      [whatKills(board), ...passages(board)].join(" "),
      ...reverseWarning(options),
    ],
    presets: [speedPresets(170, 120, 85)],
    poster: {
      seed: 10,
      turns: 50,
      options: { width: 14, height: 9, hazards: 4, foodCount: 5, foodIntervalMs: 1000 },
    },
    scoreLayout: "corners",
    ignoresReverse,
  },
});
