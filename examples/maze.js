/** Prints a maze as a level: `node examples/maze.js WIDTH HEIGHT [SEED] > maze.txt`. */
import { createHash } from "node:crypto";
import process from "node:process";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Rooms lie at even coordinates, with a wall or a door between each two. */
function carve(width, height, pick) {
  const grid = Array.from({ length: height }, () => Array(width).fill("#"));
  const waysFrom = (x, y) => STEPS.filter(([dx, dy]) => grid[y + 2 * dy]?.[x + 2 * dx]);

  grid[0][0] = ".";
  const trail = [[0, 0]];
  while (trail.length > 0) {
    const [x, y] = trail.at(-1);
    const fresh = waysFrom(x, y).filter(([dx, dy]) => grid[y + 2 * dy][x + 2 * dx] === "#");
    if (fresh.length > 0) {
      const [dx, dy] = pick(fresh);
      grid[y + dy][x + dx] = grid[y + 2 * dy][x + 2 * dx] = ".";
      trail.push([x + 2 * dx, y + 2 * dy]);
      continue;
    }
    // A snake can't back out of a dead end, so a room with one door gets a second.
    const shut = waysFrom(x, y).filter(([dx, dy]) => grid[y + dy][x + dx] === "#");
    if (waysFrom(x, y).length - shut.length === 1) {
      const [dx, dy] = pick(shut);
      grid[y + dy][x + dx] = ".";
    }
    trail.pop();
  }
  return grid;
}

function mazeLevel(width, height, seed) {
  let draws = 0;
  const pick = (choices) => {
    const hash = createHash("sha256").update(`${seed} ${draws++}`).digest();
    return choices[hash.readUInt32BE() % choices.length];
  };
  // A maze's sides are odd. An even side repeats its last row or column.
  const odd = (side) => side - 1 + (side % 2);
  const stretch = (list, length) => [...list, list.at(-1)].slice(0, length);
  const maze = carve(odd(width), odd(height), pick);
  const rows = stretch(maze, height).map((row) => stretch(row, width));
  rows[0][0] = ">";

  const goal = Math.min(10, Math.floor((width * height) / 8));
  const header = [`name: Maze ${width}×${height}`, "edges: solid", `goal: ${goal}`];
  return ["snakeyard-level: 1", ...header, "", ...rows.map((row) => row.join("")), ""].join("\n");
}

const [width, height, seed = "1"] = process.argv.slice(2);
const sides = [width, height].map(Number);
if (sides.every((side) => Number.isInteger(side) && side >= 4 && side <= 256)) {
  process.stdout.write(mazeLevel(...sides, seed));
} else {
  process.stderr.write("Usage: node maze.js WIDTH HEIGHT [SEED]. A side has 4 to 256 cells.\n");
  process.exitCode = 2;
}
