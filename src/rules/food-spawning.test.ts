import { describe, expect, test } from "vitest";
import { keysOf } from "../../test/support/floor.ts";
import { drawnIn, overSeeds, play } from "../../test/support/picture.ts";
import { createGame } from "../index.ts";

const classic = drawnIn("classic");
const foodIn = (game) => game.position().food;

describe("where food appears", () => {
  const filled = (drawing, options = {}) =>
    keysOf(foodIn(play(classic(drawing, { foodCount: 99, ...options }), "r")));

  test("on free cells only: no snake, wall, hazard, item, portal or destination", () => {
    const cells = filled(`
      > A . #
      . + p !
      . P ? 1
      . . . 1`);
    expect(cells).toEqual(new Set(["0,3", "0,2", "0,1", "0,0", "1,0", "2,0"]));
  });

  test("not behind walls or deadly hazards", () => {
    const cells = filled(`
      > A . .
      # # ! #
      . . . .
      . . . .`);
    expect(cells).toEqual(new Set(["0,3", "3,3"]));
  });

  test("beyond portals and wrapping edges, and behind bodies", () => {
    const beyondPortal = filled(`
      > A . P
      # # # #
      p . # .
      # # # .`);
    expect(beyondPortal).toEqual(new Set(["0,3", "1,1"]));
    const beyondEdge = filled(
      `
      > A . #
      # # # #
      # # # .
      # . # #`,
      { edges: "wrap" },
    );
    expect(beyondEdge).toEqual(new Set(["0,3", "1,0"]));
  });

  test.each([
    ["an open board", 14, `> A . .${"\n. . . .".repeat(3)}`],
    ["a crowded one", 2, `> A . .${"\n* * * *".repeat(3)}`],
  ])("each free cell is as likely as the next, on %s", (_, free, drawing) => {
    const foodCount = foodIn(classic(drawing)).length + 1;
    const draws = overSeeds(200 * free, (seed) =>
      foodIn(play(classic(drawing, { foodCount }, { seed }), "r")).at(-1),
    );
    const cells = [...keysOf(draws)];
    expect(cells).toHaveLength(free);
    for (const cell of cells) {
      const hits = draws.filter(({ x, y }) => `${x},${y}` === cell).length;
      expect(Math.abs(hits - 200)).toBeLessThan(55);
    }
  });

  test("with no free cell it waits for a later step", () => {
    const game = classic(
      `
      > A * * * *
      # # # # # #
      > > B * # #
      # # # # # #`,
      { foodCount: 9 },
    );
    expect(foodIn(play(game, "r", "r"))).toHaveLength(3);
    // B crashes, which frees its four cells.
    expect(foodIn(play(game, "r", "r"))).toHaveLength(2 + 4);
  });
});

describe("replenish", () => {
  const MEALS = `> A * * * . . .${"\n. . . . . . . .".repeat(3)}`;
  const countsOver = (game, moves) => Array.from(moves, (move) => foodIn(play(game, move)).length);
  const withScore = (replenish, score) =>
    foodIn(
      play(
        classic(MEALS.replaceAll("*", "."), { foodCount: 3, replenish }, { snakes: [{ score }] }),
        "r",
      ),
    );

  test("each replaces one for one", () => {
    expect(countsOver(classic(MEALS, { foodCount: 3 }), "rrr")).toEqual([3, 3, 3]);
  });

  test("batch brings a new set when the last is gone", () => {
    expect(countsOver(classic(MEALS, { foodCount: 3, replenish: "batch" }), "rrr")).toEqual([
      2, 1, 3,
    ]);
  });

  test("growing keeps one more out for every ten points", () => {
    expect([0, 9, 10, 45].map((score) => withScore("growing", score).length)).toEqual([3, 3, 4, 7]);
  });

  test("shrinking keeps one less, but never none", () => {
    expect([9, 10, 20, 99].map((score) => withScore("shrinking", score).length)).toEqual([
      3, 2, 1, 1,
    ]);
  });

  test("timed goes by game time alone, up to its limit", () => {
    const options = { replenish: "timed", tickMs: 100, foodIntervalMs: 300, foodLimit: 5 };
    expect(countsOver(classic(MEALS, options), "rrr")).toEqual([2, 1, 1]);
  });
});

test.each([
  ["apples", { apple: 1 }],
  ["golden", { apple: 1, golden: 3 }],
  ["fruit", { apple: 1, cherry: 2, melon: 5 }],
  ["all", { apple: 1, cherry: 2, melon: 5, golden: 3 }],
])("foodKinds %s serves %j", (foodKinds, points) => {
  const food = foodIn(
    createGame({ mode: "classic", seed: 1, options: { foodKinds, foodCount: 99 } }),
  );
  expect(Object.fromEntries(food.map((one) => [one.kind, one.points]))).toEqual(points);
});
