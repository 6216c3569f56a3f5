import { choice } from "../engine/option.ts";
import { SCORED_BY_LENGTH, type Traits } from "../engine/traits.ts";
import { FULL_HEALTH } from "../rules/common-fields.ts";
import { eat, stackOnTail } from "../rules/eating.ts";
import { eliminateCollided, eliminateStarvedOrOffFloor } from "../rules/elimination.ts";
import { endWhenNobodyIsLeft, endWithLastSurvivor, NO_TURN_LIMITS } from "../rules/endings.ts";
import {
  applyHazardDamage,
  constrict,
  drainHealth,
  hungerOptions,
  restoreHealthOnMeal,
} from "../rules/hunger.ts";
import { advanceSnakes } from "../rules/movement.ts";
import { placePlayers } from "../rules/place-players.ts";
import { passPortals } from "../rules/portals.ts";
import { royaleOptions, shrinkSafeZone } from "../rules/royale.ts";
import {
  onStandardMap,
  placeStandardFood,
  spawnStandardFood,
  standardMapOptions,
} from "../rules/standard-map.ts";
import { steerFreely } from "../rules/steering.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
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
  ...SCORED_BY_LENGTH,
  mayReverse: true,
  hazardsKill: false,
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
    width: boardOptions.width(11),
    height: boardOptions.height(11),
    tickMs: boardOptions.tickMs(250),
    foodSpawnChance: standardMapOptions.foodSpawnChance(15),
    minimumFood: standardMapOptions.minimumFood(1),
    hazardDamagePerTurn: hungerOptions.hazardDamagePerTurn(14),
    shrinkEveryNTurns: royaleOptions.shrinkEveryNTurns(25),
    ...NO_TURN_LIMITS,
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
        placeStandardFood,
        ...constriction,
      ],
      step: [
        steerFreely,
        passPortals,
        advanceSnakes,
        drainHealth,
        applyHazardDamage(options),
        eat(stackOnTail),
        restoreHealthOnMeal,
        eliminateStarvedOrOffFloor,
        eliminateCollided,
        ...constriction,
        ...(shrinks ? [shrinkSafeZone({ ...options, clearsOtherHazards: true })] : []),
        spawnStandardFood(options),
      ],
      ending: [isSolo ? endWhenNobodyIsLeft(options) : endWithLastSurvivor(options)],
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
