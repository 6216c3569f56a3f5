import { orAutomatic } from "../engine/automatic-option.ts";
import type { BoardShape } from "../engine/board.ts";
import { number } from "../engine/option.ts";
import type { GameState } from "../engine/state.ts";
import { COMMON_TRAITS, type Traits } from "../engine/traits.ts";
import { MAX_SNAKES } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { eat, keepTail } from "../rules/eating.ts";
import { NO_TURN_LIMITS } from "../rules/endings.ts";
import { foodOptions, spawnFood, topUpFood } from "../rules/food-spawning.ts";
import { placePlayers, startOptions } from "../rules/place-players.ts";
import { moveWithProtection, protectAll, protectionOptions } from "../rules/protection.ts";
import { admitLatecomers, REMAINS, respawn, respawnOptions } from "../rules/respawning.ts";
import { inGrid, shuffled } from "../rules/fair-layouts.ts";
import { endOnTime } from "../rules/time-limit.ts";
import { counted } from "../util/text.ts";
import { boardOptions } from "./board-options.ts";
import { defineMode } from "./mode.ts";
import { passages, speedPresets, whatKills } from "./presentation.ts";

const CELLS_PER_SNAKE = 90;
/** The board has room for so many more, so that two are not cramped, and latecomers fit. */
const SPARE_SNAKES = 4;
/** That of a projector, less the ranking beside the board. */
const ASPECT = 1.5;
const FOOD_PER_SNAKE = 2;

const TRAITS: Traits = {
  ...COMMON_TRAITS,
  foodPoints: { ...COMMON_TRAITS.foodPoints, [REMAINS]: 1 },
};

const BY_SNAKES = "By default it follows the number of snakes.";

function sizeFor(players: number): Omit<BoardShape, "edges"> {
  const height = Math.round(Math.sqrt((CELLS_PER_SNAKE * (players + SPARE_SNAKES)) / ASPECT));
  return { width: Math.round(height * ASPECT), height };
}

export const party = defineMode({
  id: "party",
  title: "Party",
  tagline: "A crowd, three minutes, and endless lives.",
  rules: 1,
  players: { min: 2, max: MAX_SNAKES, default: 6 },
  takesLatecomers: true,
  options: {
    seconds: number("Seconds", 1, 3600, "How long the game lasts, by its own clock.")(180),
    width: orAutomatic(boardOptions.width(0), BY_SNAKES),
    height: orAutomatic(boardOptions.height(0), BY_SNAKES),
    tickMs: boardOptions.tickMs(120),
    startLength: startOptions.startLength(3),
    foodCount: orAutomatic(foodOptions.foodCount(0), "By default it is two for each snake."),
    respawnTurns: respawnOptions.respawnTurns(12),
    protectedTurns: protectionOptions.protectedTurns(20),
    ...NO_TURN_LIMITS,
  },

  recipe: (options, { players, latecomers = [] }) => {
    const { width, height } = sizeFor(players);
    // Remains don't count, or one heap of them would leave the rest of the board bare.
    const wanted = ({ grid, players: { length } }: GameState): number => {
      countWork(grid.food.length);
      const remains = grid.food.filter(({ kind }) => kind === REMAINS).length;
      return (options.foodCount ?? FOOD_PER_SNAKE * length) + remains;
    };
    const supplies = [topUpFood(wanted), spawnFood("apples")];
    return {
      shape: { width: options.width ?? width, height: options.height ?? height, edges: "solid" },
      tickMs: options.tickMs,
      traits: TRAITS,
      opening: [
        placePlayers(players, options.startLength, shuffled(inGrid)),
        protectAll(options.protectedTurns),
        ...supplies,
      ],
      step: [
        ...moveWithProtection,
        eat(keepTail),
        respawn(options),
        admitLatecomers(latecomers, options),
        ...supplies,
      ],
      ending: [endOnTime(options)],
    };
  },

  presentation: {
    summary: ({ seconds, protectedTurns }, board) => [
      `Eat the most in ${seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second")}.`,
      [whatKills(board), ...passages(board)].join(" "),
      "A snake that crashes turns into food, and soon comes back with its score. So cut others off!",
      ...(protectedTurns > 0 ? ["While a new snake is see-through, it can't crash."] : []),
    ],
    presets: [
      speedPresets(160, 120, 90),
      {
        label: "Time",
        choices: [1, 3, 5].map((minutes) => ({
          label: `${minutes} min`,
          options: { seconds: 60 * minutes },
        })),
      },
    ],
    poster: { seed: 1, turns: 30, players: 5, options: { width: 15, height: 10, foodCount: 3 } },
    scoreLayout: "crowd",
    ignoresReverse: () => true,
  },
});
