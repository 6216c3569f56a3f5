import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/tools.js";
import { parseLevel } from "../src/index.ts";
import { findProblems } from "../src/levels/problems.ts";

const maze = (...args) =>
  spawnSync(process.execPath, [join(ROOT, "examples", "maze.js"), ...args.map(String)], {
    encoding: "utf8",
  });

test.each([
  [4, 4],
  [5, 40],
  [31, 21],
  [256, 256],
])("a maze of %i×%i is a level without problems", (width, height) => {
  const { plan } = parseLevel(maze(width, height).stdout);
  expect(plan).toMatchObject({ width, height });
  expect(plan.walls.length).toBeGreaterThanOrEqual(Math.floor((width * height) / 16));
  expect(findProblems(plan)).toEqual([]);
});

test("the seed decides the maze", () => {
  const [one, again, other] = [7, 7, 8].map((seed) => maze(21, 21, seed).stdout);
  expect(again).toBe(one);
  expect(other).not.toBe(one);
});

test("a size that no board has is refused", () => {
  expect(maze(3, 300)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("4 to 256"),
  });
});
