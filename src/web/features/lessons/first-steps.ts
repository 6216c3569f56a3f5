/** Alone, in Classic. */
import { checkedBy, codeBlock, type Lesson } from "./lesson.ts";
import * as code from "./starter-code.ts";

export const FIRST_STEPS: readonly Lesson[] = [
  {
    id: "wall",
    title: "Don't hit the wall",
    text: [
      'Before each step, the game calls your function `move`. It has to return `"up"`, `"down"`, `"left"` or `"right"`. For now it returns `turn.you.heading`, the way that the snake is already going. Press Run to see how that ends.',
      '`turn.view.ahead` says what is in front of the head, such as `"empty"`, `"food"` or `"wall"`. And `turnLeft` gives the direction after a left turn:',
      codeBlock('turnLeft("right"); // "up"'),
      "An `if` does something only when its question is true. `===`, with three signs, asks whether two things are the same:",
      codeBlock('if (turn.view.ahead === "food") {', "  return turn.you.heading;", "}"),
      "Where the code says YOUR TURN, write one that turns left at a wall. Then press Check.",
    ],
    hint: '`if (turn.view.ahead === "wall") return turnLeft(turn.you.heading);`',
    start: code.WALL,
    setup: { mode: "classic", options: { maxTurns: 100 } },
    opponents: [],
    ...checkedBy({
      task: "Stay alive for 100 turns, and visit 20 cells",
      target: { survives: true, cells: 20 },
      gamesNeeded: 3,
      games: 3,
    }),
  },
  {
    id: "safe-moves",
    title: "Look before you turn",
    text: [
      "Now there are spikes. You could write an `if` for every danger on every side, but `safeMoves` has done that for you. It gives a list of the moves that hit nothing:",
      codeBlock("const safe = safeMoves(turn);", 'console.log(safe); // ["up", "right"], say'),
      "`safe.length` is how many there are, and `safe[0]` is the first. In a dead end, the list is empty.",
      "What you give to `console.log` is kept for each turn. Step through the game to read it.",
    ],
    hint: "After `const safe = safeMoves(turn);`, write `if (safe.length > 0) return safe[0];`",
    start: code.SAFE_MOVES,
    setup: { mode: "classic", options: { maxTurns: 60, hazards: 14 } },
    opponents: [],
    ...checkedBy({
      task: "Stay alive for 60 turns, without spinning on the spot",
      target: { survives: true, cells: 6 },
      gamesNeeded: 6,
      games: 8,
    }),
  },
  {
    id: "food",
    title: "Find the food",
    text: [
      "Your snake is safe, but hungry. Let it try each safe move in its head, and keep the one that ends nearest to the apple.",
      "`nextCell` tells you where a move would put the head. `distance` counts the steps between two cells:",
      codeBlock("const cell = nextCell(turn, direction);", "const steps = distance(cell, apple);"),
      "The loop is ready. `best` is for the best move so far, and `fewestSteps` for its distance. That starts as `Infinity`, so that any move beats it.",
    ],
    hint: "Work out `steps` inside the loop. If `steps < fewestSteps`, set both `best = direction` and `fewestSteps = steps`.",
    start: code.FOOD,
    setup: { mode: "classic", options: { maxTurns: 120 } },
    opponents: [],
    ...checkedBy({
      task: "Eat 6 apples within 120 turns",
      target: { score: 6 },
      gamesNeeded: 4,
      games: 5,
    }),
  },
  {
    id: "path",
    title: "Go round the walls",
    text: [
      "`distance` knows nothing of walls. Run a few seeds, and watch your snake get stuck behind one. Sometimes the way to the apple leads away from it first.",
      "`shortestPath` finds the whole way, as a list of moves. If there is no way, it gives `null`:",
      codeBlock("const path = shortestPath(turn, apple);", '// ["up", "up", "left"], say'),
      "You need only the first move, because next turn you can ask again.",
    ],
    hint: "After getting the path, write `if (path !== null) return path[0];`",
    start: code.PATH,
    setup: { mode: "classic", options: { maxTurns: 150, obstacles: 14 } },
    opponents: [],
    ...checkedBy({
      task: "Eat 8 apples within 150 turns",
      target: { score: 8 },
      gamesNeeded: 5,
      games: 6,
    }),
  },
  {
    id: "room",
    title: "Don't get trapped",
    text: [
      "With this much food, your snake soon grows long. Watch how it dies: it follows an apple into a pocket of its own body, and can't get out.",
      "`reachableRoom` counts the free cells that you could still get to after a move. If that is less than `turn.you.length`, you won't fit.",
      codeBlock("const room = reachableRoom(turn, direction);"),
      "There are two YOUR TURNs. Leave the path if it leads into a trap. Then make the loop find the move with the most room, just as it found the fewest steps before.",
    ],
    hint: "First: `if (path && reachableRoom(turn, path[0]) >= turn.you.length) return path[0];` In the loop: if `room > mostRoom`, set both `best` and `mostRoom`.",
    start: code.ROOM,
    setup: { mode: "classic", options: { maxTurns: 100, width: 12, height: 12, foodCount: 20 } },
    opponents: [],
    ...checkedBy({
      task: "Eat 30 apples and be alive after 100 turns",
      target: { survives: true, score: 30 },
      gamesNeeded: 5,
      games: 6,
    }),
  },
];
