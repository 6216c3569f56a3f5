import { describe, expect, test } from "vitest";
import { keysOf } from "../../test/support/floor.ts";
import {
  causesOf,
  drawnIn,
  eventTypesOf,
  expectPicture,
  headOf,
  overSeeds,
  play,
  snakeOf,
} from "../../test/support/picture.ts";
import { createGame } from "../index.ts";

const portal = drawnIn("portal");
const exitOf = (game) => game.position().portals[0];

describe("the opening", () => {
  const openings = overSeeds(1500, (seed) => createGame({ mode: "portal", seed }).position());

  test("is 10×10 at 200 ms, with a lone head, a fruit and the exit on different cells", () => {
    for (const { snakes, food, portals, boosts, ...rest } of openings) {
      expect([rest.width, rest.height, rest.tickMs, portals[0].kind]).toEqual([
        10,
        10,
        200,
        "exit",
      ]);
      expect(keysOf([...snakes[0].body, ...food, ...portals, ...boosts]).size).toBe(
        3 + boosts.length,
      );
    }
  });

  test("puts the head on any cell", () => {
    expect(keysOf(openings.map(({ snakes }) => snakes[0].body[0])).size).toBe(100);
  });

  test("has a boost three times in ten", () => {
    const share = openings.filter(({ boosts }) => boosts.length === 1).length / openings.length;
    expect(share).toBeCloseTo(0.3, 1);
  });
});

describe("the portal", () => {
  const BOARD = `
    . > > A
    . . . .
    . @ . .
    . . . .`;

  test.each([
    ["r", "right"],
    ["u", "up"],
    ["dddd", "down"],
    ["dllll", "left"],
  ])("takes a head that crosses any edge (%s), heading and speed kept", (moves, heading) => {
    const game = play(portal(BOARD), moves);
    expect(headOf(game)).toEqual({ x: 1, y: 1 });
    expect(game.position()).toMatchObject({ tickMs: 200, snakes: [{ alive: true, heading }] });
    expect(eventTypesOf(game)).toEqual(["warped"]);
  });

  test("moves to a free cell in that same step, and the body follows through", () => {
    const exits = overSeeds(200, (seed) => exitOf(play(portal(BOARD, {}, { seed }), "r")));
    const { body } = snakeOf(play(portal(BOARD), "r"));
    expect(body).toEqual([
      { x: 1, y: 1 },
      { x: 3, y: 3 },
      { x: 2, y: 3 },
    ]);
    expect(keysOf(exits).size).toBe(13);
    expect(keysOf([...exits, ...body]).size).toBe(16);
  });

  test("stays if no cell is free", () => {
    const game = portal(
      BOARD.replace(". >", "> >").replaceAll(".", "*"),
      {},
      {
        snakes: [{ body: [3, 2, 1, 0, 0].map((x) => ({ x, y: 3 })) }],
      },
    );
    expect(exitOf(play(game, "r"))).toEqual({ x: 1, y: 1, kind: "exit" });
  });

  test("is only an exit: moving over it does nothing", () => {
    expectPicture(
      play(portal(BOARD), "ddllldr"),
      `
      . . . .
      . . . .
      v @ . .
      > A . .`,
    );
  });

  test("kills a snake that comes out on to its own body", () => {
    const game = portal(BOARD, {}, { position: { portals: [{ x: 2, y: 3, kind: "exit" }] } });
    expect(causesOf(play(game, "r"))).toEqual(["self"]);
  });

  test("may let a snake out facing an edge: it turns, or crosses again", () => {
    const game = play(portal(BOARD.replace("@ . .", ". . @")), "r");
    const { x, y } = exitOf(game);
    expect(headOf(play(game.clone(), "d"))).toEqual({ x: 3, y: 0 });
    expect(headOf(play(game, "r"))).toEqual({ x, y });
  });

  test("gives its cell to the fruit only when no other is free", () => {
    const drawing = `
      > > > v
      ^ v < <
      ^ > > v
      @ * A <`;
    const game = play(portal(drawing, { foodCount: 1 }), "l");
    expect(game.position().food).toMatchObject([{ x: 0, y: 0 }]);
    expect(play(game, "l").position().winners).toEqual([0]);
  });
});

describe("fruit and boosts", () => {
  const BOARD = `
    > A + * .
    . . * . .
    . . . . .
    @ . . . .`;

  test("a boost halves the step time, rounded down, and gives no points and no length", () => {
    const game = play(portal(BOARD, { tickMs: 135 }), "r");
    expect(game.position()).toMatchObject({ tickMs: 67, elapsedMs: 135, boosts: [] });
    expect(snakeOf(game)).toMatchObject({ boosted: true, score: 0, body: { length: 2 } });
    expect(eventTypesOf(game)).toEqual(["boosted"]);
  });

  test("fruit gives a point and a segment, is replaced, and ends the boost", () => {
    const game = play(portal(BOARD, { foodCount: 2 }), "rr");
    expect(game.position()).toMatchObject({ tickMs: 200, elapsedMs: 300, food: { length: 2 } });
    expect(snakeOf(game)).toMatchObject({ boosted: false, score: 1, body: { length: 3 } });
  });

  test("fruit takes an uneaten boost away", () => {
    expect(play(portal(BOARD, { boostChance: 0 }), "d").position().boosts).toHaveLength(1);
    expect(play(portal(BOARD, { boostChance: 0 }), "dr").position().boosts).toEqual([]);
  });

  test("a new boost comes with three fruits in ten", () => {
    const boosts = overSeeds(
      1000,
      (seed) => play(portal(BOARD, {}, { seed }), "dr").position().boosts,
    );
    expect(boosts.flat().length / 1000).toBeCloseTo(0.3, 1);
  });
});
