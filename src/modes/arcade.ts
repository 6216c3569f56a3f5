import { COMMON_TRAITS, type Traits } from "../engine/traits.ts";
import { eat } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead } from "../rules/endings.ts";
import { orderFoodOnTime, serveFood, topUpFood } from "../rules/food-supply.ts";
import { slither } from "../rules/movement.ts";
import { scoreTunnels } from "../rules/portals.ts";
import { digTunnels, scatterHazards } from "../rules/scatter.ts";
import { inLanes } from "../rules/start-places.ts";
import { placePlayers } from "../rules/starts.ts";
import { scoreTime } from "../rules/time-points.ts";
import * as option from "./common-options.ts";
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
    width: option.width(24),
    height: option.height(18),
    tickMs: option.tickMs(120),
    startLength: option.startLength(3),
    reverse: option.reverse("ignored"),
    tailIsSolid: option.tailIsSolid(false),
    foodCount: option.foodCount(1),
    foodIntervalMs: option.foodIntervalMs(3000),
    foodLimit: option.foodLimit(5),
    hazards: option.hazards(6),
    tunnels: option.tunnels(1),
    tunnelPoints: option.tunnelPoints(0),
    ...option.noTurnLimits,
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: TRAITS,
    opening: [
      placePlayers(players, options.startLength, inLanes),
      digTunnels(options.tunnels),
      scatterHazards(options.hazards),
      topUpFood(options.foodCount),
      serveFood("golden"),
    ],
    step: [
      ...slither(options),
      eat,
      scoreTunnels(options.tunnelPoints),
      scoreTime,
      orderFoodOnTime(options),
      serveFood("golden"),
      endOnFullBoard,
      endWhenAllAreDead(options),
    ],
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
