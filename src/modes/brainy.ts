import { counted } from "../util/text.ts";
import { isWholeNumber, predicateSchema } from "../util/schema.ts";
import { COMMON_TRAITS } from "../engine/traits.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { raiseBarriers } from "../rules/barriers.ts";
import { makeContact, obeyOrStumble, settleLengths } from "../rules/biting.ts";
import { endOnFullBoard, endWithLastSurvivor } from "../rules/endings.ts";
import { serveFood, topUpFood } from "../rules/food-supply.ts";
import { advanceSnakes } from "../rules/movement.ts";
import { enterRandomPortals } from "../rules/portals.ts";
import { byLot, inQuarters, withRoomAhead } from "../rules/start-places.ts";
import { placePlayers } from "../rules/starts.ts";
import * as option from "./common-options.ts";
import { defineMode } from "./mode.ts";
import { number } from "./option.ts";
import { passages, speedPresets } from "./presentation.ts";

const WIDEST_VIEW = 31;

const viewWidth = {
  ...number("View width", 1, WIDEST_VIEW, "Cells across a bot's view: an odd number.")(5),
  schema: predicateSchema<number>(
    `an odd number from 1 to ${WIDEST_VIEW}`,
    (value) => isWholeNumber(value, 1, WIDEST_VIEW) && value % 2 === 1,
  ),
};

export const brainy = defineMode({
  id: "brainy",
  title: "Brainy",
  tagline: "Programmed snakes battle, each with a narrow view.",
  rules: 1,
  players: { min: 1, max: 8, default: 4 },
  options: {
    width: option.width(48),
    height: option.height(32),
    tickMs: option.tickMs(100),
    // A lone head is worn out already.
    startLength: number("Start length", 2, MAX_SIDE, "Segments at the start.")(10),
    foodCount: option.foodCount(16),
    barriers: number("Barriers", 0, 200, "Blocks of 3×3. Fewer if they don't fit.")(5),
    labyrinths: number("Labyrinths", 0, 50, "Winding corridors. Fewer if they don't fit.")(2),
    viewWidth,
    viewDepth: number("View depth", 0, WIDEST_VIEW, "Rows that a bot sees ahead of its head.")(5),
    bittenLoss: number("Loss when bitten", 0, 100, "Segments that each bite costs.")(1),
    selfBiteLoss: number("Loss for a self-bite", 0, 100, "Segments that biting oneself costs.")(1),
    ghostTurns: number("Ghost turns", 0, 1000, "Turns as a ghost after biting.")(15),
    maxTurns: option.maxTurns(1000),
    stallTurns: option.stallTurns(null),
  },

  recipe: (options, { players }) => ({
    shape: { width: options.width, height: options.height, edges: "solid" },
    tickMs: options.tickMs,
    traits: {
      ...COMMON_TRAITS,
      foodPoints: { apple: 1, cherry: 1, melon: 1, golden: 1 },
      scoreIsLength: true,
      hidesBoard: true,
      viewWidth: options.viewWidth,
      viewDepth: options.viewDepth,
    },
    opening: [
      placePlayers(players, options.startLength, byLot(withRoomAhead(inQuarters))),
      raiseBarriers(options),
      topUpFood(options.foodCount),
      serveFood("apples"),
    ],
    step: [
      obeyOrStumble,
      enterRandomPortals,
      advanceSnakes,
      makeContact(options),
      settleLengths,
      topUpFood(options.foodCount),
      serveFood("apples"),
      endOnFullBoard,
      endWithLastSurvivor(options),
    ],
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
