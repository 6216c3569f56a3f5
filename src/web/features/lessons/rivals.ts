/** Against a built-in bot, with the whole board in sight. */
import { checkedBy, codeBlock, type Lesson } from "./lesson.ts";
import * as code from "./starter-code.ts";

export const RIVALS: readonly Lesson[] = [
  {
    id: "heads",
    title: "Mind the other head",
    text: [
      "Back in Classic, you have a rival: `greedy`. You both move at once. So a cell can look safe, and still kill you both when two heads enter it together.",
      "With so much to weigh up, it helps to give each move points. The function `rate` does that with what you know already: more room is good, and more steps to the apple are bad. `move` takes the move with the most points, and marks them on the board.",
      "A rival can reach any cell that is 1 step from its head. Make such a cell cost a lot:",
      codeBlock("points -= 50;"),
    ],
    hint: "`if (distance(cell, head) === 1) points -= 50;`",
    start: code.HEADS,
    setup: { mode: "classic", options: { maxTurns: 50, width: 11, height: 11 } },
    opponents: ["greedy"],
    ...checkedBy({
      task: "Eat an apple and be alive after 50 turns",
      target: { survives: true, score: 1 },
      gamesNeeded: 8,
      games: 12,
    }),
  },
  {
    id: "careful",
    title: "Beat careful",
    text: [
      "This is Blockade: no food, trails that never go away, and the last one alive wins. Your rival, `careful`, hugs the walls and wastes no space. But it never tries to take yours.",
      "Think of a cell as yours if you are nearer to it than your rival is. A move that makes more cells yours will fence `careful` in. Two loops visit every cell of the board:",
      codeBlock(
        "for (let x = 0; x < turn.width; x++) {",
        "  for (let y = 0; y < turn.height; y++) {",
        "    const place = { x, y };",
        "  }",
        "}",
      ),
      "Add a point for each `place` that is nearer to `cell` than to `head`. Count it only if `isOpen(turn, place)` says that it is free.",
    ],
    hint: "Inside both loops: `if (isOpen(turn, place) && distance(cell, place) < distance(head, place)) points += 1;`",
    start: code.TERRITORY,
    setup: { mode: "blockade", options: { width: 11, height: 9 } },
    opponents: ["careful"],
    ...checkedBy({ task: "Beat `careful`", target: { wins: true }, gamesNeeded: 7, games: 12 }),
  },
];
