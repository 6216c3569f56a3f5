import { codeBlock, type LessonCode } from "../lesson.ts";
import * as code from "./starters.ts";

/** By the lesson's id. */
export const TYPESCRIPT = {
  wall: {
    text: [
      'Before each step, the game calls your function `move`. It has to return `"up"`, `"down"`, `"left"` or `"right"`. For now it returns `turn.you.heading`, the way that the snake is already going. Press Run to see how that ends.',
      '`turn.view.ahead` says what is in front of the head, such as `"empty"`, `"food"` or `"wall"`. And `turnLeft` gives the direction after a left turn:',
      codeBlock('turnLeft("right"); // "up"'),
      "An `if` does something only when its question is true. `===`, with three signs, asks whether two things are the same:",
      codeBlock('if (turn.view.ahead === "food") {', "  return turn.you.heading;", "}"),
      "Where the code says YOUR TURN, write one that turns left at a wall. Then press Check.",
    ],
    hint: '`if (turn.view.ahead === "wall") return turnLeft(turn.you.heading);`',
    starter: code.WALL,
  },
  "safe-moves": {
    text: [
      "Now there are spikes. You could write an `if` for every danger on every side, but `safeMoves` has done that for you. It gives a list of the moves that hit nothing:",
      codeBlock("const safe = safeMoves(turn);", 'console.log(safe); // ["up", "right"], say'),
      "`safe.length` is how many there are, and `safe[0]` is the first. In a dead end, the list is empty.",
      "What you give to `console.log` is kept for each turn. Step through the game to read it.",
    ],
    hint: "After `const safe = safeMoves(turn);`, write `if (safe.length > 0) return safe[0];`",
    starter: code.SAFE_MOVES,
  },
  food: {
    text: [
      "Your snake is safe, but hungry. Let it try each safe move in its head, and keep the one that ends nearest to the apple.",
      "`nextCell` tells you where a move would put the head. `distance` counts the steps between two cells:",
      codeBlock("const cell = nextCell(turn, direction);", "const steps = distance(cell, apple);"),
      "The loop is ready. `best` is for the best move so far, and `fewestSteps` for its distance. That starts as `Infinity`, so that any move beats it.",
    ],
    hint: "Work out `steps` inside the loop. If `steps < fewestSteps`, set both `best = direction` and `fewestSteps = steps`.",
    starter: code.FOOD,
  },
  path: {
    text: [
      "`distance` knows nothing of walls. Run a few seeds, and watch your snake get stuck behind one. Sometimes the way to the apple leads away from it first.",
      "`shortestPath` finds the whole way, as a list of moves. If there is no way, it gives `null`:",
      codeBlock("const path = shortestPath(turn, apple);", '// ["up", "up", "left"], say'),
      "You need only the first move, because next turn you can ask again.",
    ],
    hint: "After getting the path, write `if (path !== null) return path[0];`",
    starter: code.PATH,
  },
  room: {
    text: [
      "With this much food, your snake soon grows long. Watch how it dies: it follows an apple into a pocket of its own body, and can't get out.",
      "`reachableRoom` counts the free cells that you could still get to after a move. If that is less than `turn.you.length`, you won't fit.",
      codeBlock("const room = reachableRoom(turn, direction);"),
      "There are two YOUR TURNs. Leave the path if it leads into a trap. Then make the loop find the move with the most room, just as it found the fewest steps before.",
    ],
    hint: "First: `if (path && reachableRoom(turn, path[0]) >= turn.you.length) return path[0];` In the loop: if `room > mostRoom`, set both `best` and `mostRoom`.",
    starter: code.ROOM,
  },
  explore: {
    text: [
      "In Brainy, a snake sees only a small patch in front of it: its view. Your last answer is now the function `goTo`. It still fetches food that it sees. But with none in sight, it just creeps along the edge.",
      "To explore, pick a random cell and go there. If you picked a new one every turn, you would only wobble. So keep it in `target`. That variable is made outside `move`, so it lasts for the whole game.",
      codeBlock("target = randomCell(turn);", 'mark(target, "target"); // shows it on the board'),
      "Pick a new target if it is still `null`, or if the head is fewer than 3 steps from it.",
    ],
    hint: "`if (target === null || distance(turn.you.head, target) < 3) target = randomCell(turn);` and then `return goTo(turn, target);`",
    starter: code.EXPLORE,
  },
  remember: {
    text: [
      "This time the view is wide, but very short. Your snake spots food to one side, turns towards it, loses sight of it, and forgets that it was ever there.",
      "Keep the list `food` from turn to turn. `turn.view.cells` holds every cell in view, each with `x`, `y` and `kind`. Go through them with `for (const cell of turn.view.cells)`.",
      "For each cell, first forget what you knew about it, since that food may be gone. This line keeps all of the list but that cell:",
      codeBlock("food = food.filter((known) => !sameCell(known, cell));"),
      'Then, if `cell.kind` is `"food"`, add it with `food.push(cell)`.',
    ],
    hint: 'Delete `food = visibleFood(turn);` and put the loop in its place. Inside go two lines: the one with `filter`, and `if (cell.kind === "food") food.push(cell);`',
    starter: code.REMEMBER,
  },
  heads: {
    text: [
      "Back in Classic, you have a rival: `greedy`. You both move at once. So a cell can look safe, and still kill you both when two heads enter it together.",
      "With so much to weigh up, it helps to give each move points. The function `rate` does that with what you know already: more room is good, and more steps to the apple are bad. `move` takes the move with the most points, and marks them on the board.",
      "A rival can reach any cell that is 1 step from its head. Make such a cell cost a lot:",
      codeBlock("points -= 50;"),
    ],
    hint: "`if (distance(cell, head) === 1) points -= 50;`",
    starter: code.HEADS,
  },
  careful: {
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
    starter: code.TERRITORY,
  },
} satisfies Record<string, LessonCode>;
