import { COMMON_TRAITS, type Traits } from "../engine/traits.ts";
import { endWithLastSurvivor, NO_TURN_LIMITS } from "../rules/endings.ts";
import { leaveTrails } from "../rules/trails.ts";
import { movementOptions, moveOrCrash } from "../rules/movement.ts";
import { placePlayers } from "../rules/place-players.ts";
import { inQuarters } from "../rules/fair-layouts.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
import {
  ignoresReverse,
  passages,
  reverseWarning,
  sizePresets,
  speedPresets,
  whatKills,
} from "./presentation.ts";

const TRAITS: Traits = { ...COMMON_TRAITS, hasEating: false, deadSnakesBlock: true };

export const blockade = defineMode({
  id: "blockade",
  title: "Blockade",
  tagline: "Tails never move. Box the others in.",
  rules: 1,
  players: { min: 2, max: 4, default: 2 },
  options: {
    width: boardOptions.width(32),
    height: boardOptions.height(24),
    tickMs: boardOptions.tickMs(100),
    reverse: movementOptions.reverse("ignored"),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: TRAITS,
    opening: [placePlayers(players, 1, inQuarters)],
    step: [...moveOrCrash({ reverse: options.reverse, tailIsSolid: true }), leaveTrails],
    ending: [endWithLastSurvivor(options)],
  }),

  presentation: {
    summary: (options, board) => [
      "Every snake leaves a solid trail, which stays when it dies.",
      `${whatKills(board)} The last one moving wins.`,
      ...passages(board),
      ...reverseWarning(options),
    ],
    presets: [
      speedPresets(150, 100, 70),
      sizePresets({ Small: [20, 15], Normal: [32, 24], Large: [44, 33] }),
    ],
    poster: { seed: 1, turns: 18, players: 3, options: { width: 14, height: 9 } },
    scoreLayout: "corners",
    ignoresReverse,
  },
});
