import { COMMON_TRAITS, type Traits } from "../engine/traits.ts";
import { eliminateCollided, eliminateStarvedAndStrayed } from "../rules/elimination.ts";
import { endWhenNobodyIsLeft, endWithLastSurvivor } from "../rules/endings.ts";
import { constrict, feed, FULL_HEALTH, growHungry, sufferHazards } from "../rules/hunger.ts";
import { advanceSnakes } from "../rules/movement.ts";
import { enterRandomPortals } from "../rules/portals.ts";
import { closeIn } from "../rules/royale.ts";
import { layStandardFood, onStandardMap, spawnStandardFood } from "../rules/standard-map.ts";
import { placePlayers } from "../rules/starts.ts";
import { steerFreely } from "../rules/steering.ts";
import * as option from "./common-options.ts";
import { defineMode } from "./mode.ts";
import { choice, number } from "./option.ts";
import { passages, sizePresets, speedPresets, whatKills } from "./presentation.ts";

const RULESETS = [
  "standard",
  "solo",
  "wrapped",
  "constrictor",
  "wrapped_constrictor",
  "royale",
] as const;
const START_LENGTH = 3;

const TRAITS: Traits = {
  ...COMMON_TRAITS,
  foodPoints: { apple: 1, cherry: 1, melon: 1, golden: 1 },
  mayReverse: true,
  hazardsKill: false,
  scoreIsLength: true,
  fullHealth: FULL_HEALTH,
};

function variantOf({
  ruleset,
  map,
}: {
  ruleset: string;
  map: string;
}): Record<"wraps" | "constricts" | "shrinks", boolean> {
  return {
    wraps: ruleset.startsWith("wrapped"),
    constricts: ruleset.endsWith("constrictor"),
    shrinks: ruleset === "royale" || map === "royale",
  };
}

export const battlesnake = defineMode({
  id: "battlesnake",
  title: "Battlesnake",
  tagline: "Stay fed, and be the last snake alive.",
  rules: 1,
  players: { min: 1, max: 16, default: 4 },
  options: {
    ruleset: choice("Ruleset", RULESETS, "One of the official game types.")("standard"),
    map: choice("Map", ["standard", "royale"], "Royale closes in under any ruleset.")("standard"),
    width: option.width(11),
    height: option.height(11),
    tickMs: option.tickMs(250),
    foodSpawnChance: number(
      "Food chance",
      0,
      100,
      "For new food in a turn, in percent, plus 1.",
    )(15),
    minimumFood: number("Least food", 0, 1000, "Food is made up to this at once.")(1),
    hazardDamagePerTurn: number("Hazard damage", -100, 100, "Health that a hazard costs.")(14),
    shrinkEveryNTurns: number("Shrink interval", 1, 10_000, "Turns between royale's steps.")(25),
    ...option.noTurnLimits,
  },

  recipe: (options, { players }) => {
    const { wraps, constricts, shrinks } = variantOf(options);
    const constriction = constricts ? [constrict] : [];
    const isSolo = options.ruleset === "solo" || players === 1;
    return {
      shape: { width: options.width, height: options.height, edges: wraps ? "wrap" : "solid" },
      tickMs: options.tickMs,
      traits: TRAITS,
      opening: [
        placePlayers(players, START_LENGTH, onStandardMap),
        layStandardFood,
        ...constriction,
      ],
      step: [
        steerFreely,
        enterRandomPortals,
        advanceSnakes,
        growHungry,
        sufferHazards(options.hazardDamagePerTurn),
        feed,
        eliminateStarvedAndStrayed,
        eliminateCollided,
        ...constriction,
        ...(shrinks ? [closeIn(options.shrinkEveryNTurns)] : []),
        spawnStandardFood(options),
        isSolo ? endWhenNobodyIsLeft(options) : endWithLastSurvivor(options),
      ],
    };
  },

  presentation: {
    summary: (options, board) => {
      const { constricts, shrinks } = variantOf(options);
      const drains = options.hazardDamagePerTurn > 0;
      return [
        constricts
          ? "Every snake grows at every step."
          : "Each step costs 1 health. Food fills it up.",
        whatKills({ ...board, hasHazards: false }, "turning back"),
        ...(board.players > 1 ? ["Head to head, the longer snake wins."] : []),
        ...passages(board),
        ...(shrinks ? ["Hazards close in."] : []),
        ...(drains && (shrinks || board.hasHazards) ? ["A hazard drains health."] : []),
      ];
    },
    presets: [
      {
        label: "Game",
        choices: [
          { label: "Standard", options: { ruleset: "standard" } },
          { label: "Royale", options: { ruleset: "royale" } },
          { label: "Wrapped", options: { ruleset: "wrapped" } },
        ],
      },
      speedPresets(400, 250, 140),
      sizePresets({ Small: [7, 7], Normal: [11, 11], Large: [19, 19] }),
    ],
    poster: {
      seed: 1,
      turns: 44,
      players: 3,
      options: { width: 14, height: 9, ruleset: "royale", shrinkEveryNTurns: 14, minimumFood: 3 },
    },
    scoreLayout: "ranking",
    ignoresReverse: () => false,
  },
});
