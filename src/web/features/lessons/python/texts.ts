import { codeBlock, type LessonCode } from "../lesson.ts";
import * as code from "./starters.ts";

const DANGER = ["danger = {next_cell(turn, way, head)", "          for way in DIRECTIONS}"];

const PLACES = [
  "places = [(x, y)",
  "          for x in range(turn.width)",
  "          for y in range(turn.height)]",
];

/**
 * By the lesson's id. Indenting matters, so a hint is a block of code, and a block's lines are short
 * enough not to wrap in the lesson's card.
 */
export const PYTHON = {
  wall: {
    text: [
      'Before each step, the game calls your function `move`. It has to return `"up"`, `"down"`, `"left"` or `"right"`. For now it returns `turn.you.heading`, the way that the snake is already going. Press Run to see how that ends.',
      '`turn.view.ahead` says what is in front of the head, such as `"empty"`, `"food"` or `"wall"`. And `turn_left` gives the direction after a left turn:',
      codeBlock('turn_left("right")  # "up"'),
      "An `if` runs the indented lines under it only when its question is true. `==`, with two signs, asks whether two things are the same. Mind the colon:",
      codeBlock('if turn.view.ahead == "food":', "    return turn.you.heading"),
      "Where the code says YOUR TURN, write one that turns left at a wall. Then press Check.",
    ],
    hint: codeBlock('if turn.view.ahead == "wall":', "    return turn_left(turn.you.heading)"),
    starter: code.WALL,
  },
  "safe-moves": {
    text: [
      "Now there are spikes. You could write an `if` for every danger on every side, but `safe_moves` has done that for you. It gives a list of the moves that hit nothing:",
      codeBlock("safe = safe_moves(turn)", 'print(f"I can go {safe}")'),
      "`safe[0]` is the first of them. In a dead end the list is empty, and `safe[0]` is an error. An empty list counts as false, so ask `if safe:` first.",
      "What you `print` is kept for each turn. Step through the game to read it.",
    ],
    hint: codeBlock("safe = safe_moves(turn)", "if safe:", "    return safe[0]"),
    starter: code.SAFE_MOVES,
  },
  food: {
    text: [
      "Your snake is safe, but hungry. Let it try each safe move in its head, and keep the one that ends nearest to the apple.",
      "A cell is a tuple, such as `(3, 5)`. `next_cell` tells you where a move would put the head, and `distance` counts the steps between two cells. Finish `steps_after` with them:",
      codeBlock("cell = next_cell(turn, direction)", "steps = distance(cell, apple)"),
      "`min` can then choose for you. Give it a function as its `key`, with no brackets after the name. It calls that on each item, and picks the item with the smallest result:",
      codeBlock('min(["pear", "fig"], key=len)  # "fig"'),
    ],
    hint: codeBlock(
      "def steps_after(direction):",
      "    cell = next_cell(turn, direction)",
      "    return distance(cell, apple)",
      "",
      "return min(safe, key=steps_after)",
    ),
    starter: code.FOOD,
  },
  path: {
    text: [
      "`distance` knows nothing of walls. Run a few seeds, and watch your snake get stuck behind one. Sometimes the way to the apple leads away from it first.",
      "`shortest_path` finds the whole way, as a list of moves. If there is no way, it gives `None`, which counts as false:",
      codeBlock("path = shortest_path(turn, apple)", '# ["up", "up", "left"], say'),
      "You need only the first move, because next turn you can ask again.",
    ],
    hint: codeBlock("path = shortest_path(turn, apple)", "if path:", "    return path[0]"),
    starter: code.PATH,
  },
  room: {
    text: [
      "With this much food, your snake soon grows long. Watch how it dies: it follows an apple into a pocket of its own body, and can't get out.",
      "`reachable_room` counts the free cells that you could still get to after a move. If that is less than `turn.you.length`, you won't fit.",
      codeBlock("room = reachable_room(turn, path[0])"),
      "There are two YOUR TURNs. Leave the path if it leads into a trap. Then take the move with the most room. `max` has a `key`, as `min` does. Make its function with `def` as before, or on the spot with `lambda`:",
      codeBlock("max([2, -5], key=lambda n: n * n)  # -5"),
    ],
    hint: codeBlock(
      "if path:",
      "    room = reachable_room(turn, path[0])",
      "    if room >= turn.you.length:",
      "        return path[0]",
      "",
      "def room_after(way):",
      "    return reachable_room(turn, way)",
      "",
      "return max(safe, key=room_after)",
    ),
    starter: code.ROOM,
  },
  explore: {
    text: [
      "In Brainy, a snake sees only a small patch in front of it: its view. Your last answer is now the function `go_to`. It still fetches food that it sees. But with none in sight, it just creeps along the edge.",
      "To explore, pick a random cell and go there. If you picked a new one every turn, you would only wobble. So keep it in `target`. That variable is made outside `move`, so it lasts for the whole game. The line `global target` lets `move` change it.",
      codeBlock("target = random_cell(turn)", 'mark(target, "target")  # on the board'),
      "Pick a new target if it `is None`, or if `turn.you.head` is fewer than 3 steps from it. Then give it to `go_to` in place of `[]`.",
    ],
    hint: codeBlock(
      "head = turn.you.head",
      "if target is None:",
      "    target = random_cell(turn)",
      "elif distance(head, target) < 3:",
      "    target = random_cell(turn)",
      "return go_to(turn, target)",
    ),
    starter: code.EXPLORE,
  },
  remember: {
    text: [
      "This time the view is wide, but very short. Your snake spots food to one side, turns towards it, loses sight of it, and forgets that it was ever there.",
      "`food` is a set, which holds each thing only once. Cells are tuples, so they can go in one:",
      codeBlock("food.add(cell)", "food.discard(cell)  # if it is there"),
      "For now, two lines empty the set and fill it again each turn. Put a loop over `turn.view.cells` in their place. That list holds every cell in view.",
      'If `cell.kind` is `"food"`, add the cell. If not, discard it, since food that was there has gone.',
    ],
    hint: codeBlock(
      "# In place of clear and update:",
      "for cell in turn.view.cells:",
      '    if cell.kind == "food":',
      "        food.add(cell)",
      "    else:",
      "        food.discard(cell)",
    ),
    starter: code.REMEMBER,
  },
  heads: {
    text: [
      "Back in Classic, you have a rival: `greedy`. You both move at once. So a cell can look safe, and still kill you both when two heads enter it together.",
      "With so much to weigh up, it helps to give each move points. The function `rate` does that with what you know already: more room is good, and more steps to the apple are bad. `move` takes the move with the most points, and marks them on the board.",
      "`next_cell` can start from any cell. So this comprehension makes the set of cells that a rival's head could move to:",
      codeBlock(...DANGER),
      "If your `cell` is `in` that set, make it cost a lot, with `points -= 50`.",
    ],
    hint: codeBlock(...DANGER, "if cell in danger:", "    points -= 50"),
    starter: code.HEADS,
  },
  careful: {
    text: [
      "This is Blockade: no food, trails that never go away, and the last one alive wins. Your rival, `careful`, hugs the walls and wastes no space. But it never tries to take yours.",
      "Think of a cell as yours if you are nearer to it than your rival is. A move that makes more cells yours will fence `careful` in. This comprehension lists every cell of the board:",
      codeBlock(...PLACES),
      "Add a point for each place that is nearer to `cell` than to `head`. Count it only if `is_open(turn, place)` says that it is free.",
    ],
    hint: codeBlock(
      ...PLACES,
      "for place in places:",
      "    mine = distance(cell, place)",
      "    theirs = distance(head, place)",
      "    if mine < theirs:",
      "        if is_open(turn, place):",
      "            points += 1",
    ),
    starter: code.TERRITORY,
  },
} satisfies Record<string, LessonCode>;
