import { number } from "../engine/option.ts";
import { SCORED_BY_LENGTH } from "../engine/traits.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { barrierOptions, placeBarriers } from "../rules/barriers.ts";
import { applyLengthChanges, biteOrEat, bitingOptions, steerOrPenalise } from "../rules/biting.ts";
import { endOnFullBoard, endWithLastSurvivor, limitOptions } from "../rules/endings.ts";
import { foodOptions, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { advanceSnakes } from "../rules/movement.ts";
import { placePlayers } from "../rules/place-players.ts";
import { passPortals } from "../rules/portals.ts";
import { inQuarters, shuffled, withRoomAhead } from "../rules/fair-layouts.ts";
import { isWholeNumber, predicateSchema } from "../util/schema.ts";
import { counted } from "../util/text.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
import { passages, speedPresets } from "./presentation.ts";

const MAX_VIEW_SIZE = 31;

const viewWidth = {
  ...number("View width", 1, MAX_VIEW_SIZE, "Cells across a bot's view: an odd number.")(5),
  schema: predicateSchema<number>(
    `an odd number from 1 to ${MAX_VIEW_SIZE}`,
    (value) => isWholeNumber(value, 1, MAX_VIEW_SIZE) && value % 2 === 1,
  ),
};

export const brainy = defineMode({
  id: "brainy",
  title: "Brainy",
  tagline: "Programmed snakes battle, each with a narrow view.",
  rules: 1,
  players: { min: 1, max: 8, default: 4 },
  options: {
    width: boardOptions.width(48),
    height: boardOptions.height(32),
    tickMs: boardOptions.tickMs(100),
    // A lone head is worn out already.
    startLength: number("Start length", 2, MAX_SIDE, "Segments at the start.")(10),
    foodCount: foodOptions.foodCount(16),
    barriers: barrierOptions.barriers(5),
    labyrinths: barrierOptions.labyrinths(2),
    viewWidth,
    viewDepth: number("View depth", 0, MAX_VIEW_SIZE, "Rows that a bot sees ahead of its head.")(5),
    bittenLoss: bitingOptions.bittenLoss(1),
    selfBiteLoss: bitingOptions.selfBiteLoss(1),
    ghostTurns: bitingOptions.ghostTurns(15),
    maxTurns: limitOptions.maxTurns(1000),
    stallTurns: limitOptions.stallTurns(null),
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: {
      ...SCORED_BY_LENGTH,
      hidesBoard: true,
      viewWidth: options.viewWidth,
      viewDepth: options.viewDepth,
    },
    opening: [
      placePlayers(players, options.startLength, shuffled(withRoomAhead(inQuarters))),
      placeBarriers(options),
      topUpFood(options.foodCount),
      spawnFood("apples"),
    ],
    step: [
      steerOrPenalise,
      passPortals,
      advanceSnakes,
      biteOrEat(options),
      applyLengthChanges,
      topUpFood(options.foodCount),
      spawnFood("apples"),
    ],
    ending: [endOnFullBoard, endWithLastSurvivor(options)],
  }),

  presentation: {
    summary: ({ maxTurns, ghostTurns }, board) => [
      maxTurns === null
        ? "Take points and bite other snakes to grow. The last one alive wins."
        : `Take points and bite other snakes to grow. The longest after ${counted(maxTurns, "turn")} wins.`,
      `A biter is a ghost for ${counted(ghostTurns, "turn")}: it can't bite, be bitten or take points.`,
      `A wall, ${board.hasHazards ? "a spike, " : ""}a reverse or a bite costs length. With only a head left, a snake is out.`,
      ...passages(board),
    ],
    presets: [
      speedPresets(160, 100, 50),
      {
        label: "Turns",
        choices: [300, 1000, 3000].map((maxTurns) => ({
          label: `${maxTurns}`,
          options: { maxTurns },
        })),
      },
    ],
    poster: {
      seed: 1,
      turns: 25,
      options: { width: 21, height: 14, startLength: 7, foodCount: 7, barriers: 2, labyrinths: 0 },
    },
    scoreLayout: "ranking",
    showsTallies: true,
    ignoresReverse: () => false,
  },
});
