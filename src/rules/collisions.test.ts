import { describe, expect, test } from "vitest";
import {
  causesOf,
  drawnIn,
  expectPicture,
  lengthsOf,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";

const classic = drawnIn("classic");

describe("what kills", () => {
  const CORNERED = `
    . . ! .
    > > A #
    . . . .
    . . . .`;

  test.each([
    ["a wall", "r", "wall", { x: 3, y: 2 }],
    ["a solid edge", "ddd", "wall", { x: 2, y: -1 }],
    ["a hazard", "u", "hazard", { x: 2, y: 3 }],
  ])("%s", (_, moves, cause, at) => {
    const game = play(classic(CORNERED), moves);
    expect(snakeOf(game)).toMatchObject({ alive: false, death: { cause, by: null } });
    expect(game.events()).toEqual([{ type: "died", snake: 0, at }]);
  });

  test("its own body", () => {
    const game = classic(`
      . . . .
      . A < .
      > > ^ .
      . . . .`);
    expect(snakeOf(play(game, "d")).death).toEqual({ cause: "self", by: 0 });
  });

  test("another's body, which is to blame and lives on", () => {
    const game = classic(`
      . . . .
      . . B .
      > A ^ .
      . . ^ .`);
    expect(snakeOf(play(game, "r", "u")).death).toEqual({ cause: "snake", by: 1 });
    expect(snakeOf(game, 1).alive).toBe(true);
  });

  test.each([
    ["meet", "> > A . B <"],
    ["swap cells", "> > A B < ."],
  ])("heads that %s both die, whichever is longer", (_, row) => {
    const game = classic(`${row}${"\n. . . . . .".repeat(3)}`);
    expect(
      play(game, "r", "l")
        .position()
        .snakes.map(({ death }) => death),
    ).toEqual([
      { cause: "head-on", by: 1 },
      { cause: "head-on", by: 0 },
    ]);
  });

  test("lone heads can't pass through each other", () => {
    const game = classic(`. A B .${"\n. . . .".repeat(3)}`);
    expect(causesOf(play(game, "r", "l"))).toEqual(["head-on", "head-on"]);
  });
});

describe("the first cause that applies counts", () => {
  test.each([
    ["#", "wall"],
    ["!", "hazard"],
  ])("heads that meet on %s die of the %s", (symbol, cause) => {
    const game = classic(`> A ${symbol} B <${"\n. . . . .".repeat(3)}`);
    expect(causesOf(play(game, "r", "l"))).toEqual([cause, cause]);
  });

  test("heads that meet on a body die head-on", () => {
    const game = classic(`
      . . . . .
      . . C . .
      > A ^ B <
      . . ^ . .`);
    expect(causesOf(play(game, "r", "l", "u"))).toEqual(["head-on", "head-on", null]);
  });

  test("a fatal reverse comes before a head that it would have met", () => {
    const game = classic(
      `
      . . . .
      . > A .
      . B . .
      . ^ . .`,
      { reverse: "fatal" },
    );
    expect(causesOf(play(game, "l", "u"))).toEqual(["self", "snake"]);
  });
});

describe("tails", () => {
  const RING = `
    . . . .
    . A < .
    . > ^ .
    . . . .`;
  const QUEUE = `
    . . . . . .
    > A > > B .
    . . . . . .
    . . . . . .`;

  test("the cell that a tail leaves is safe, be it one's own or another's", () => {
    expect(causesOf(play(classic(RING), "druldrul"))).toEqual([null]);
    expect(causesOf(play(classic(QUEUE), "r", "r"))).toEqual([null, null]);
  });

  test("with tailIsSolid it kills", () => {
    expect(causesOf(play(classic(RING, { tailIsSolid: true }), "d"))).toEqual(["self"]);
    expect(causesOf(play(classic(QUEUE, { tailIsSolid: true }), "r", "r"))).toEqual([
      "snake",
      null,
    ]);
  });

  test("the tail of a snake that eats stays in the way", () => {
    const game = classic(QUEUE.replace("B .", "B *"));
    expect(causesOf(play(game, "r", "r"))).toEqual(["snake", null]);
  });

  test("a stacked tail stays in the way", () => {
    const body = [
      [1, 2],
      [2, 2],
      [2, 1],
      [1, 1],
      [1, 1],
    ].map(([x, y]) => ({ x, y }));
    expect(causesOf(play(classic(RING, {}, { snakes: [{ body }] }), "d"))).toEqual(["self"]);
  });

  test("the tail of a snake that crashes gives way as usual", () => {
    const game = classic(QUEUE.replace("B .", "B #"));
    expect(causesOf(play(game, "r", "r"))).toEqual([null, "wall"]);
  });
});

describe("dying", () => {
  const CRASH = `
    . . # .
    . . B .
    > A ^ .
    . . ^ .`;

  test("a snake still blocks others on the step that kills it", () => {
    expect(causesOf(play(classic(CRASH), "r", "u"))).toEqual(["snake", "wall"]);
  });

  test("it keeps the body that it had, and stops being an obstacle", () => {
    const game = classic(CRASH);
    const { body } = snakeOf(game, 1);
    expectPicture(
      play(game, "urr", "ull"),
      `
      . . # .
      . . > A
      . . . .
      . . . .`,
    );
    expect(snakeOf(game, 1).body).toEqual(body);
  });

  test("it does not eat", () => {
    const game = play(classic(`> A * B <${"\n. . . . .".repeat(3)}`), "r", "l");
    expect(scoresIn(game)).toEqual([0, 0]);
    expect(lengthsOf(game)).toEqual([2, 2]);
    expect(game.position().food).toHaveLength(1);
  });
});
