import { describe, expect, test } from "vitest";
import {
  causesOf,
  drawnIn,
  expectPicture,
  headOf,
  lengthsOf,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";

const classic = drawnIn("classic");

const OPEN = `
  . . . . .
  . . . . .
  > > A . .
  . . . . .`;

describe("moving", () => {
  test("(0, 0) is bottom left, and up is y + 1", () => {
    const game = classic(OPEN);
    expect(headOf(game)).toEqual({ x: 2, y: 1 });
    expect(headOf(play(game, "u"))).toEqual({ x: 2, y: 2 });
  });

  test("all snakes move at once, and each body follows its head's path", () => {
    const game = classic(`
      . . B < <
      . . . . .
      . . . . .
      > > A . .`);
    expectPicture(
      play(game, "ur", "dl"),
      `
      . . v . .
      . B < . .
      . . > A .
      . . ^ . .`,
    );
  });

  test.each([[null], [undefined], ["north"], [3]])(
    "with %s for a move, it keeps its heading",
    (move) => {
      const game = classic(OPEN);
      game.step([move]);
      expect(headOf(game)).toEqual({ x: 3, y: 1 });
    },
  );

  test("a reverse is ignored", () => {
    expect(headOf(play(classic(OPEN), "l"))).toEqual({ x: 3, y: 1 });
  });

  test("a fatal reverse kills, and the snake has itself to blame", () => {
    const game = play(classic(OPEN, { reverse: "fatal" }), "l");
    expect(snakeOf(game).death).toEqual({ cause: "self", by: 0 });
    expect(game.events()).toEqual([{ type: "died", snake: 0, at: { x: 1, y: 1 } }]);
  });

  test("a fatal reverse kills a snake of two cells too, though its tail would move", () => {
    const game = classic(OPEN.replace("> >", ". >"), { reverse: "fatal" });
    expect(causesOf(play(game, "l"))).toEqual(["self"]);
  });

  test.each(["ignored", "fatal"])("a lone head may reverse where that is %s", (reverse) => {
    const game = classic(OPEN.replace("> >", ". ."), { reverse });
    expect(snakeOf(play(game, "rl"))).toMatchObject({ alive: true, body: [{ x: 2, y: 1 }] });
  });

  test.each([
    ["rrr", { x: 0, y: 1 }],
    ["ulll", { x: 4, y: 2 }],
    ["uuu", { x: 2, y: 0 }],
    ["dd", { x: 2, y: 3 }],
  ])("wrapping edges lead to the far side: %s", (moves, head) => {
    expect(headOf(play(classic(OPEN, { edges: "wrap" }), moves))).toEqual(head);
  });

  test("game time is the sum of the steps played", () => {
    const game = play(classic(OPEN, { tickMs: 70 }), "ru");
    expect(game.position()).toMatchObject({ turn: 2, elapsedMs: 140 });
  });
});

describe("growing", () => {
  test("eating grows the snake on that same step: the tail stays put", () => {
    const game = play(classic(OPEN.replace("A .", "A *")), "r");
    expectPicture(game, OPEN.replace("A .", "> A"));
    expect(scoresIn(game)).toEqual([1]);
    expect(game.events()).toEqual([{ type: "ate", snake: 0, at: { x: 3, y: 1 }, points: 1 }]);
  });

  test("further growth is stacked on the tail at once, and unfolds as the snake moves", () => {
    const game = play(classic(OPEN.replace("A .", "A $")), "r");
    expect(snakeOf(game).body.map(({ x }) => x)).toEqual([3, 2, 1, 0, 0, 0]);
    expectPicture(
      play(game, "uul"),
      `
      . . A < .
      . . . ^ .
      . > > ^ .
      . . . . .`,
    );
    expect(lengthsOf(game)).toEqual([6]);
  });
});
