import { describe, expect, test } from "vitest";
import {
  extentOf,
  floorCellsOf,
  islandsOf,
  keysOf,
  neighboursOf,
  withLane,
} from "../../test/support/floor.ts";
import { drive, forager } from "../../test/support/move-choosers.ts";
import { drawnIn, headOf, overSeeds, play } from "../../test/support/picture.ts";
import { createGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";

const start = (seed, players, options = {}) =>
  createGame({ mode: "brainy", seed, players, options });
const openings = overSeeds(24, (seed) => start(seed, 1 + (seed % 8)).position());

describe("the opening", () => {
  test("is 48×32 at 100 ms, with 4 snakes of 10, 16 points and 1000 turns", () => {
    const game = createGame({ mode: "brainy", seed: 1 });
    expect(game.position()).toMatchObject({
      width: 48,
      height: 32,
      tickMs: 100,
      food: { length: 16 },
      snakes: Array(4).fill({ score: 10, body: { length: 10 } }),
    });
    expect(game.observe(0)).toMatchObject({ edges: "solid", turnsLeft: 1000, board: null });
  });

  test("snakes start straight and apart, with room ahead", () => {
    for (const position of openings) {
      const floor = keysOf(floorCellsOf(position));
      const cells = position.snakes.flatMap(withLane);
      expect(cells.filter((cell) => !floor.has(cellKey(cell)))).toEqual([]);
      expect(keysOf(cells).size).toBe(cells.length);
      for (const { body } of position.snakes) expect(extentOf(body)).toEqual([10, 1]);
    }
  });

  test("a board that leaves no room ahead is refused", () => {
    expect(() => start(1, 2, { width: 10 })).toThrow(
      "2 snakes of length 10 can't start on a 10×32 board",
    );
  });

  test.each([2, 3, 4, 8])("each of %i seats gets every place", (players) => {
    const games = overSeeds(80, (seed) => start(seed, players, { barriers: 0, labyrinths: 0 }));
    expect(keysOf(games.map((game) => headOf(game, 0))).size).toBe(players);
    expect(keysOf(games.map((game) => headOf(game, players - 1))).size).toBe(players);
  });

  test("there are 5 barriers of 3×3, and 2 labyrinths with points inside", () => {
    for (const { walls, food } of openings) {
      const pieces = islandsOf(walls);
      const barriers = pieces.filter((piece) => extentOf(piece).join() === "3,3");
      expect(barriers.map(({ length }) => length)).toEqual(Array(5).fill(9));
      // A corridor that is open at both ends cuts its labyrinth's wall in two.
      expect(pieces).toHaveLength(5 + 2 * 2);
      const wallKeys = keysOf(walls);
      const isInCorridor = (cell) =>
        neighboursOf(cell).filter((next) => wallKeys.has(cellKey(next))).length === 2;
      expect(food.filter(isInCorridor).length).toBeGreaterThanOrEqual(2 * 3);
    }
  });

  test("all floor is connected and has no dead end, on a small board too, which gets what fits", () => {
    const small = overSeeds(40, (seed) =>
      start(seed, 2, { width: 12 + (seed % 9), height: 14 }).position(),
    );
    for (const position of [...openings, ...small]) {
      const floor = floorCellsOf(position);
      const keys = keysOf(floor);
      const isDeadEnd = (cell) =>
        neighboursOf(cell).filter((next) => keys.has(cellKey(next))).length < 2;
      expect(islandsOf(floor)).toHaveLength(1);
      expect(floor.filter(isDeadEnd)).toEqual([]);
    }
    expect(small[0].walls.length).toBeLessThan(openings[0].walls.length);
  });
});

test("16 points are out after every turn, and a score is a length, or 0 for the dead", () => {
  drive(start(3, 8), forager(1, 20), 200, ({ after }) => {
    expect(after.food.length).toBe(16);
    for (const { alive, score, body } of after.snakes) expect(score).toBe(alive ? body.length : 0);
  });
});

describe("the end", () => {
  const brainy = drawnIn("brainy");
  const FIELD = `
    > > > A . .
    . . . . . .
    > > > B . .
    . . > C . .`;
  const PAIR = FIELD.replace("> > > A", ". . > A")
    .replace("> > > B", ". . > B")
    .replace("> C", ". .");

  test("after maxTurns the longest living snakes win", () => {
    const game = play(brainy(FIELD, { maxTurns: 1 }), "r", "r", "r");
    expect(game.position()).toMatchObject({ over: true, winners: [0, 1] });
  });

  test("play goes on while two live, and the last one alive wins", () => {
    expect(play(brainy(FIELD), "r", "r", "-").over).toBe(false);
    expect(play(brainy(PAIR), "-", "r").position()).toMatchObject({ over: true, winners: [1] });
  });

  test("none alive is a draw", () => {
    expect(play(brainy(PAIR), "-", "-").position()).toMatchObject({ over: true, winners: [] });
  });

  test("a lone snake plays until it dies, and wins by lasting", () => {
    const alone = PAIR.replace("> B", ". .");
    const game = play(brainy(alone), "r");
    expect(game.over).toBe(false);
    expect(play(game, "-").position()).toMatchObject({ over: true, winners: [] });
    expect(play(brainy(alone, { maxTurns: 1 }), "r").position().winners).toEqual([0]);
  });
});
