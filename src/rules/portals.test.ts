import { describe, expect, test } from "vitest";
import { keysOf } from "../../test/support/floor.ts";
import {
  causesOf,
  drawnIn,
  expectPicture,
  headOf,
  overSeeds,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";

const classic = drawnIn("classic");

describe("a static portal", () => {
  const BOARD = `
    > > A P
    . . . .
    . p . .
    . . . .`;

  test("puts the head on its destination in the same step, heading kept", () => {
    const game = play(classic(BOARD), "r");
    expect(game.events()).toEqual([{ type: "warped", snake: 0, at: { x: 1, y: 1 } }]);
    expectPicture(
      play(game, "-"),
      `
      . . o P
      . . . .
      . > A .
      . . . .`,
    );
  });

  test("is one-way: its destination is plain floor", () => {
    expect(headOf(play(classic(BOARD), "ddll"))).toEqual({ x: 0, y: 1 });
  });

  test("kills if a body lies on the destination", () => {
    const game = classic(
      BOARD,
      {},
      {
        snakes: [
          {
            body: [
              { x: 2, y: 3 },
              { x: 1, y: 1 },
              { x: 0, y: 1 },
            ],
          },
        ],
      },
    );
    expect(causesOf(play(game, "r"))).toEqual(["self"]);
  });
});

describe("a random portal", () => {
  const exitsOf = (drawing) =>
    keysOf(overSeeds(60, (seed) => headOf(play(classic(drawing, {}, { seed }), "r"))));

  test("leads to a free cell whose next cell, straight on, is free too", () => {
    const exits = exitsOf(`
      > A ? #
      . . . #
      # . * #
      # . . #`);
    expect(exits).toEqual(new Set(["0,2", "1,2", "1,0"]));
  });

  test("takes any free cell only if there is no such cell", () => {
    const exits = exitsOf(`
      > A ? #
      # . # #
      # . # #
      # # # .`);
    expect(exits).toEqual(new Set(["1,2", "1,1"]));
  });

  test("makes the snake wait while no cell is free", () => {
    const drawing = `
      > A ? #
      # * # #
      # # # #
      # # # #`;
    expectPicture(play(classic(drawing), "rrr"), drawing);
  });

  test("never sends two heads to one cell", () => {
    const drawing = `
      > A ? #
      > B ? #
      . . # #
      . # # #`;
    const causes = overSeeds(30, (seed) =>
      causesOf(play(classic(drawing, {}, { seed }), "r", "r")),
    );
    expect(new Set(causes.flat())).toEqual(new Set([null]));
  });

  test("favours no seat when two of Brainy's heads enter it from one cell", () => {
    const drawing = `
      > > A ? .
      . . ^ . .
      . . ^ . .
      . . . . .`;
    const head = { x: 2, y: 3 };
    const snakes = [
      { body: [head, { x: 1, y: 3 }, { x: 0, y: 3 }] },
      { body: [head, { x: 2, y: 2 }, { x: 2, y: 1 }] },
    ];
    const after = (seated) =>
      play(drawnIn("brainy")(drawing, {}, { position: { snakes: seated } }), "r", "r").position()
        .snakes;
    expect(after(snakes.toReversed())).toEqual(after(snakes).toReversed());
  });
});

describe("a tunnel", () => {
  const BOARD = `
    . . . . . .
    > A 1 . . .
    . . . . 1 .
    . . . . . .`;

  test("puts the head beyond the other mouth, heading kept, and works both ways", () => {
    const game = play(classic(BOARD), "r");
    expect(snakeOf(game)).toMatchObject({
      heading: "right",
      body: [
        { x: 5, y: 1 },
        { x: 1, y: 2 },
      ],
    });
    expect(headOf(play(game, "dlu"))).toEqual({ x: 2, y: 3 });
  });

  test("passes over other mouths that lie beyond", () => {
    const game = classic(`
      > A 1 . .
      . . . . .
      . 1 2 . .
      . . . . 2`);
    expect(headOf(play(game, "r"))).toEqual({ x: 3, y: 1 });
  });

  test("leads into whatever lies beyond it", () => {
    expect(causesOf(play(classic(BOARD.replace(". 1 .\n", ". 1 #\n")), "r"))).toEqual(["wall"]);
  });

  test("into a wrapping row of nothing but mouths brings the head on to itself", () => {
    const mouth = (x) => ({ x, y: 0, kind: "tunnel", to: { x, y: 1 + (x % 2) } });
    const drawing = `
      . . . .
      . . . .
      > A . .
      . . . .`;
    const game = classic(
      drawing,
      { edges: "wrap" },
      {
        position: { portals: [{ ...mouth(0), to: { x: 0, y: 3 } }, ...[1, 2, 3].map(mouth)] },
      },
    );
    expect(causesOf(play(game, "r"))).toEqual(["self"]);
  });

  test.each([0, 7, -3])("scores tunnelPoints of %i at each passage", (tunnelPoints) => {
    const game = play(classic(BOARD, { tunnelPoints }), "rdlu");
    expect(scoresIn(game)).toEqual([2 * tunnelPoints]);
  });
});
