import { describe, expect, test } from "vitest";
import { drive, forager } from "../../test/support/move-choosers.ts";
import {
  causesOf,
  eventTypesOf,
  gameFrom,
  headOf,
  play,
  snakeOf,
} from "../../test/support/picture.ts";
import { createGame, parseLevel } from "../index.ts";

const FIRST = parseLevel(`
  goal: 2
  ......
  oo>...
  ..#...
  ......`);
const SECOND = parseLevel(`
  edges: solid
  speed: 90
  goal: 7
  .....
  .....
  .....
  ...^.
  ...o.`);
const levels = [FIRST, SECOND];
const start = (...list) => createGame({ mode: "campaign", seed: 1, levels: list });
const wayOut = (game) => game.position().portals.filter(({ kind }) => kind === "next-level");

describe("a level", () => {
  test("gives the size, the walls, the start snake and the goal, with one apple at 180 ms", () => {
    expect(start(FIRST).position()).toMatchObject({
      width: 6,
      height: 4,
      tickMs: 180,
      walls: [{ x: 2, y: 1 }],
      snakes: [{ heading: "right", body: [2, 1, 0].map((x) => ({ x, y: 2 })) }],
      food: [{ kind: "apple", points: 1 }],
      level: { index: 0, eaten: 0, goal: 2 },
    });
  });

  test("may set its own speed", () => {
    expect(start(SECOND).position().tickMs).toBe(90);
  });

  test("may stack more segments on its start snake", () => {
    const game = start(`length: 4\n.o>.${"\n....".repeat(3)}`);
    expect(snakeOf(game).body.map(({ x }) => x)).toEqual([2, 1, 1, 1]);
  });

  test("wraps at open edges, unless it says that they are solid", () => {
    expect(headOf(play(start(FIRST), "rrrr"))).toEqual({ x: 0, y: 2 });
    expect(causesOf(play(start(SECOND), "rr"))).toEqual(["wall"]);
  });

  test("kills at its walls, and there is one life", () => {
    expect(play(start(...levels), "d").position()).toMatchObject({ over: true, winners: [] });
  });

  test("comes from the built-in campaign if none is given", () => {
    expect(createGame({ mode: "campaign", seed: 1 }).position().level).toMatchObject({ index: 0 });
  });
});

describe("the way out", () => {
  const MEAL = `> A * . . .${"\n. . . . . .".repeat(3)}`;
  const DOOR = `> > > A N .${"\n. . . . . .".repeat(3)}`;

  test("stays shut until the goal is eaten", () => {
    const game = play(gameFrom("campaign", MEAL, { levels }), "r");
    expect(game.position().level).toEqual({ index: 0, eaten: 1, goal: 2 });
    expect(wayOut(game)).toEqual([]);
  });

  test("opens with the meal that reaches the goal, and food keeps coming", () => {
    const game = play(
      gameFrom("campaign", MEAL, { levels, position: { level: { goal: 1 } } }),
      "r",
    );
    expect(eventTypesOf(game)).toEqual(["ate", "goal-reached"]);
    expect(wayOut(game)).toHaveLength(1);
    expect(game.position().food).toHaveLength(1);
  });

  test("waits for a free cell", () => {
    const drawing = `> A * . #${"\n# # # # #".repeat(3)}`;
    const game = play(
      gameFrom("campaign", drawing, { levels, position: { level: { goal: 1 } } }),
      "r",
    );
    expect(wayOut(game)).toEqual([]);
  });

  test("leads to the next level's start, with the whole snake stacked there and its score kept", () => {
    const game = play(gameFrom("campaign", DOOR, { levels, snakes: [{ score: 5 }] }), "r");
    expect(eventTypesOf(game)).toEqual(["level-left"]);
    expect(game.position()).toMatchObject({
      width: 5,
      height: 5,
      tickMs: 90,
      portals: [],
      food: { length: 1 },
      level: { index: 1, eaten: 0, goal: 7 },
      snakes: [{ heading: "up", score: 5, body: Array(4).fill({ x: 3, y: 1 }) }],
    });
    expect(
      snakeOf(play(game, "uu"))
        .body.map(({ y }) => y)
        .slice(0, 4),
    ).toEqual([3, 2, 1, 1]);
  });

  test("out of the last level wins the game", () => {
    const game = play(
      gameFrom("campaign", DOOR, { levels, position: { level: { index: 1 } } }),
      "r",
    );
    expect(game.position()).toMatchObject({ over: true, winners: [0], level: { index: 1 } });
  });

  test("a whole campaign has one food and at most one way out at every step", () => {
    const open = `goal: 2\noo>.....${"\n........".repeat(7)}`;
    const game = start(open, open, open);
    drive(game, forager(1, 0), 1000, ({ after }) => {
      expect(after.food).toHaveLength(1);
      expect(after.portals).toHaveLength(after.level.eaten >= 2 ? 1 : 0);
    });
    expect(game.position()).toMatchObject({ winners: [0], level: { index: 2 } });
  });
});
