/** Tries real levels from nSnake and GNOME Nibbles. They are GPL, so they stay outside the project. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/tools.js";
import { createBuiltInBot } from "../src/arena/built-in-bot.ts";
import { cellToward } from "../src/engine/directions.ts";
import { createGame, parseLevel } from "../src/index.ts";
import { cellKey } from "../src/levels/level-plan.ts";
import { linesOf } from "../src/util/text.ts";
import { NEW_NIBBLES, NSNAKE, OLD_NIBBLES } from "./support/level-files.ts";

const FOLDER = join(ROOT, "..", "shared", "levels");
const WARP_CELLS = 4;

function expectBotToEat(level) {
  const game = createGame({
    mode: "campaign",
    seed: 1,
    levels: [level],
    options: { maxTurns: 2000 },
  });
  const seat = createBuiltInBot("careful", 1, 0);
  const hasEaten = () => game.events().some(({ type }) => type === "ate");
  while (!game.over && !hasEaten()) game.step([seat.answer(game.observe(0)).move]);
  expect(hasEaten()).toBe(true);
}

/** The columns of expected.tsv, which counts from the top left. */
function countsOf({ width, height, walls, starts, portals }, markToHead) {
  const isOnEdge = ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const exits = portals.filter(({ kind }) => kind === "static").map(({ to }) => cellKey(to));
  const mark = cellToward(starts[0], starts[0].heading, -markToHead);
  return {
    width,
    height,
    walls: walls.length,
    spawns: starts.length,
    warps: portals.length / WARP_CELLS,
    warp_exits: new Set(exits).size,
    open_edge_cells: 2 * (width + height) - 4 - walls.filter(isOnEdge).length,
    start_x: mark.x,
    start_y: height - 1 - mark.y,
  };
}

test.each(Object.entries({ NSNAKE, NEW_NIBBLES, OLD_NIBBLES }))(
  "a bot plays on our own %s",
  (_, text) => expectBotToEat(parseLevel(text)),
);

if (existsSync(FOLDER)) {
  const table = linesOf(readFileSync(join(FOLDER, "expected.tsv"), "utf8").trim());
  const [[, ...columns], ...rows] = table.map((line) => line.split("\t"));

  test("every real file has its counts listed", () => {
    const files = readdirSync(FOLDER, { recursive: true }).filter((name) =>
      /\.(gnl|nsnake)$/.test(name),
    );
    expect(files.map((name) => name.replaceAll("\\", "/")).sort()).toEqual(
      rows.map(([file]) => file).sort(),
    );
  });

  test.each(rows)("%s gives its counts, and a bot plays on it", (file, ...counts) => {
    const level = parseLevel(readFileSync(join(FOLDER, file), "utf8"));
    const expected = Object.fromEntries(
      columns.map((name, index) => [name, Number(counts[index])]),
    );
    expect(countsOf(level.plan, file.endsWith(".gnl") ? 5 : 0)).toEqual(expected);
    expectBotToEat(level);
  });
} else {
  process.stderr.write(
    `Real nSnake and GNOME Nibbles levels were left out: ${FOLDER} is not there.\n`,
  );
}
