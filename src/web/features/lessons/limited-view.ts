/** Alone, in Brainy. */
import { checkedBy, codeBlock, type Lesson } from "./lesson.ts";
import * as code from "./starter-code.ts";

const SMALL_BOARD = {
  maxTurns: 150,
  width: 20,
  height: 16,
  barriers: 0,
  labyrinths: 0,
  startLength: 4,
};

export const LIMITED_VIEW: readonly Lesson[] = [
  {
    id: "explore",
    title: "Explore in the dark",
    text: [
      "In Brainy, a snake sees only a small patch in front of it: its view. Your last answer is now the function `goTo`. It still fetches food that it sees. But with none in sight, it just creeps along the edge.",
      "To explore, pick a random cell and go there. If you picked a new one every turn, you would only wobble. So keep it in `target`. That variable is made outside `move`, so it lasts for the whole game.",
      codeBlock("target = randomCell(turn);", 'mark(target, "target"); // shows it on the board'),
      "Pick a new target if it is still `null`, or if the head is fewer than 3 steps from it.",
    ],
    hint: "`if (target === null || distance(turn.you.head, target) < 3) target = randomCell(turn);` and then `return goTo(turn, target);`",
    start: code.EXPLORE,
    setup: { mode: "brainy", options: { ...SMALL_BOARD, foodCount: 4 } },
    opponents: [],
    ...checkedBy({
      task: "Be 10 long after 150 turns",
      target: { score: 10 },
      gamesNeeded: 4,
      games: 6,
    }),
  },
  {
    id: "remember",
    title: "Remember what you saw",
    text: [
      "This time the view is wide, but very short. Your snake spots food to one side, turns towards it, loses sight of it, and forgets that it was ever there.",
      "Keep the list `food` from turn to turn. `turn.view.cells` holds every cell in view, each with `x`, `y` and `kind`. Go through them with `for (const cell of turn.view.cells)`.",
      "For each cell, first forget what you knew about it, since that food may be gone. This line keeps all of the list but that cell:",
      codeBlock("food = food.filter((known) => !sameCell(known, cell));"),
      'Then, if `cell.kind` is `"food"`, add it with `food.push(cell)`.',
    ],
    hint: 'Delete `food = visibleFood(turn);` and put the loop in its place. Inside go two lines: the one with `filter`, and `if (cell.kind === "food") food.push(cell);`',
    start: code.REMEMBER,
    setup: {
      mode: "brainy",
      options: { ...SMALL_BOARD, foodCount: 6, viewWidth: 15, viewDepth: 1 },
    },
    opponents: [],
    ...checkedBy({
      task: "Be 20 long after 150 turns",
      target: { score: 20 },
      gamesNeeded: 4,
      games: 6,
    }),
  },
];
