import type { Lesson } from "./lesson.ts";
import { PYTHON } from "./python/texts.ts";
import { TYPESCRIPT } from "./typescript/texts.ts";

const SMALL_BOARD = {
  maxTurns: 150,
  width: 20,
  height: 16,
  barriers: 0,
  labyrinths: 0,
  startLength: 4,
};

function codeOf(id: keyof typeof TYPESCRIPT): Lesson["code"] {
  return { typescript: TYPESCRIPT[id], python: PYTHON[id] };
}

/** In the order in which they are taken. */
export const LESSONS: readonly Lesson[] = [
  // Alone, in Classic.
  {
    id: "wall",
    title: "Don't hit the wall",
    code: codeOf("wall"),
    setup: { mode: "classic", options: { maxTurns: 100 } },
    opponents: [],
    task: "Stay alive for 100 turns, and visit 20 cells",
    target: { survives: true, cells: 20 },
    gamesNeeded: 3,
    games: 3,
  },
  {
    id: "safe-moves",
    title: "Look before you turn",
    code: codeOf("safe-moves"),
    setup: { mode: "classic", options: { maxTurns: 60, hazards: 14 } },
    opponents: [],
    task: "Stay alive for 60 turns, without spinning on the spot",
    target: { survives: true, cells: 6 },
    gamesNeeded: 6,
    games: 8,
  },
  {
    id: "food",
    title: "Find the food",
    code: codeOf("food"),
    setup: { mode: "classic", options: { maxTurns: 120 } },
    opponents: [],
    task: "Eat 6 apples within 120 turns",
    target: { score: 6 },
    gamesNeeded: 4,
    games: 5,
  },
  {
    id: "path",
    title: "Go round the walls",
    code: codeOf("path"),
    setup: { mode: "classic", options: { maxTurns: 150, obstacles: 14 } },
    opponents: [],
    task: "Eat 8 apples within 150 turns",
    target: { score: 8 },
    gamesNeeded: 5,
    games: 6,
  },
  {
    id: "room",
    title: "Don't get trapped",
    code: codeOf("room"),
    setup: { mode: "classic", options: { maxTurns: 100, width: 12, height: 12, foodCount: 20 } },
    opponents: [],
    task: "Eat 30 apples and be alive after 100 turns",
    target: { survives: true, score: 30 },
    gamesNeeded: 5,
    games: 6,
  },

  // Alone, in Brainy.
  {
    id: "explore",
    title: "Explore in the dark",
    code: codeOf("explore"),
    setup: { mode: "brainy", options: { ...SMALL_BOARD, foodCount: 4 } },
    opponents: [],
    task: "Be 10 long after 150 turns",
    target: { score: 10 },
    gamesNeeded: 4,
    games: 6,
  },
  {
    id: "remember",
    title: "Remember what you saw",
    code: codeOf("remember"),
    setup: {
      mode: "brainy",
      options: { ...SMALL_BOARD, foodCount: 6, viewWidth: 15, viewDepth: 1 },
    },
    opponents: [],
    task: "Be 20 long after 150 turns",
    target: { score: 20 },
    gamesNeeded: 4,
    games: 6,
  },

  // Against a built-in bot, with the whole board in sight.
  {
    id: "heads",
    title: "Mind the other head",
    code: codeOf("heads"),
    setup: { mode: "classic", options: { maxTurns: 50, width: 11, height: 11 } },
    opponents: ["greedy"],
    task: "Eat an apple and be alive after 50 turns",
    target: { survives: true, score: 1 },
    gamesNeeded: 8,
    games: 12,
  },
  {
    id: "careful",
    title: "Beat careful",
    code: codeOf("careful"),
    setup: { mode: "blockade", options: { width: 11, height: 9 } },
    opponents: ["careful"],
    task: "Beat `careful`",
    target: { wins: true },
    gamesNeeded: 7,
    games: 12,
  },
];
