import { COMMON_TRAITS } from "../engine/traits.ts";
import { builtInLevels } from "../levels/built-in.ts";
import { eat } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead } from "../rules/endings.ts";
import { serveFood, topUpFood } from "../rules/food-supply.ts";
import {
  beginCampaign,
  countMealsToGoal,
  leaveLevel,
  openWayOut,
} from "../rules/level-progress.ts";
import { slither } from "../rules/movement.ts";
import * as option from "./common-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  speedPresets,
  whatKills,
} from "./presentation.ts";

export const campaign = defineMode({
  id: "campaign",
  title: "Campaign",
  tagline: "One snake, one life, level after level.",
  rules: 1,
  players: { min: 1, max: 1, default: 1 },
  options: {
    tickMs: option.tickMs(180),
    reverse: option.reverse("ignored"),
    tailIsSolid: option.tailIsSolid(false),
    ...option.noTurnLimits,
  },
  campaign: builtInLevels,

  recipe: (options, { levels }) => ({
    shape: null,
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [beginCampaign(levels), topUpFood(1), serveFood("apples")],
    step: [
      ...slither(options),
      eat,
      countMealsToGoal,
      leaveLevel(levels, options.tickMs),
      topUpFood(1),
      serveFood("apples"),
      openWayOut,
      endOnFullBoard,
      endWhenAllAreDead(options),
    ],
  }),

  presentation: {
    summary: (options, board) => [
      "Eat each level's goal, then take the portal that opens. You keep your length.",
      [whatKills(board), ...passages(board)].join(" "),
      "Hammer any key, or tap, to go faster.",
      ...reverseWarning(options),
    ],
    presets: [speedPresets(240, 180, 130)],
    poster: { seed: 7, turns: 73 },
    scoreLayout: "corners",
    ignoresReverse,
    spamming: true,
  },
});
