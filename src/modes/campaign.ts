import { COMMON_TRAITS } from "../engine/traits.ts";
import { builtInLevels } from "../levels/built-in.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { endOnFullBoard, endWhenAllAreDead, NO_TURN_LIMITS } from "../rules/endings.ts";
import { spawnFood, topUpFood } from "../rules/food-spawning.ts";
import {
  beginCampaign,
  countMealsToGoal,
  leaveLevel,
  spawnLevelExit,
} from "../rules/level-progress.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { shineAfterGolden } from "../rules/shining.ts";
import { boardOptions } from "./board-options.ts";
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
    tickMs: boardOptions.tickMs(180),
    reverse: movementOptions.reverse("ignored"),
    tailIsSolid: movementOptions.tailIsSolid(false),
    ...NO_TURN_LIMITS,
  },
  campaign: builtInLevels,

  recipe: (options, { levels }) => ({
    shape: null,
    tickMs: options.tickMs,
    traits: COMMON_TRAITS,
    opening: [beginCampaign(levels), topUpFood(1), spawnFood("apples")],
    step: [
      ...moveOrCrash(options),
      eat(keepTail),
      shineAfterGolden,
      countMealsToGoal,
      leaveLevel(levels, options.tickMs),
      topUpFood(1),
      spawnFood("apples"),
      spawnLevelExit,
    ],
    ending: [endOnFullBoard, endWhenAllAreDead(options)],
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
    stepsOnKey: true,
  },
});
