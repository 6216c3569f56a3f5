import { describe, expect, test } from "vitest";
import { play, snakeOf } from "../../test/support/picture.ts";
import { createGame } from "../index.ts";
import { InputError } from "../util/errors.ts";

const at = (x, y, more = {}) => ({ x, y, ...more });
const SNAKE = { body: [at(2, 2), at(1, 2)] };
const from = (position, setup = {}) =>
  createGame({ mode: "classic", seed: 1, ...setup, position: { snakes: [SNAKE], ...position } });

describe("a given position", () => {
  test("is the whole board: nothing is added before the first step", () => {
    const game = from({}, { mode: "hunted" });
    expect(game.position()).toEqual({
      ...{ turn: 0, width: 30, height: 20, tickMs: 120, elapsedMs: 0, over: false, winners: [] },
      ...{ food: [], boosts: [], walls: [], hazards: [], portals: [], items: [], level: null },
      snakes: [
        {
          ...{ role: "player", alive: true, body: SNAKE.body, heading: "right", score: 0 },
          ...{
            health: null,
            ghostTurns: 0,
            confused: false,
            boosted: false,
            shining: false,
            death: null,
          },
        },
      ],
    });
    expect(play(game, "r").position().food).toHaveLength(5);
  });

  test("takes its size from the options, unless it has its own", () => {
    expect(from({ height: 6 }, { options: { width: 9, height: 9 } }).position()).toMatchObject({
      width: 9,
      height: 6,
    });
  });

  test.each([
    ["down", [at(2, 2), at(2, 3)]],
    ["left", [at(16, 2), at(0, 2)]],
    ["up", [at(2, 2)]],
    ["up", [at(2, 2), at(2, 2)]],
  ])("gives the heading %s to the body %j", (heading, body) => {
    expect(snakeOf(from({ snakes: [{ body }] }, { options: { edges: "wrap" } })).heading).toBe(
      heading,
    );
  });

  test("gives a snake a new one's score, and takes food for an apple of that mode", () => {
    expect(snakeOf(from({}, { mode: "brainy" })).score).toBe(2);
    const { food } = from({ food: [at(5, 5)] }, { mode: "arcade" }).position();
    expect(food).toEqual([at(5, 5, { kind: "apple", points: 10 })]);
  });

  test("counts the snakes that are no enemies as the players, and seats them first", () => {
    const enemy = { role: "enemy", body: [at(9, 9)] };
    const victim = { body: [at(5, 5)], death: { cause: "snake", by: 0 } };
    expect(from({ snakes: [enemy, SNAKE, victim] }).position().snakes).toMatchObject([
      { role: "player", alive: true },
      { role: "player", alive: false, death: { by: 2 } },
      { role: "enemy" },
    ]);
  });

  test("with a boosted snake runs at double speed", () => {
    expect(
      from({ snakes: [{ ...SNAKE, boosted: true }] }, { mode: "portal" }).position().tickMs,
    ).toBe(100);
  });

  test("with no exit makes a snake at a portal edge wait until there is one", () => {
    const game = from({ snakes: [{ body: [at(0, 0)] }] }, { mode: "portal" });
    const [{ x, y }] = play(game, "l").position().portals;
    expect(snakeOf(game).body).toEqual([at(0, 0)]);
    expect(snakeOf(play(game, "l")).body).toEqual([at(x, y)]);
  });

  test("is copied, so that later changes to it do nothing", () => {
    const walls = [at(5, 5)];
    const game = from({ walls });
    walls[0].x = 6;
    expect(game.position().walls).toEqual([at(5, 5)]);
  });
});

test.each(
  [
    [{ wall: [] }, 'position has no field "wall"'],
    [{ snakes: [] }, "The number of players in position.snakes must be a whole number from 1 to 4"],
    [{}, "players is 2, but position.snakes has 1 player.", { players: 2 }],
    [{ snakes: [{}] }, "position.snakes[0].body is missing."],
    [{ snakes: [{ body: [] }] }, "position.snakes[0].body must be a list of 1 to"],
    [
      { snakes: [{ body: [[1, 2]] }] },
      "position.snakes[0].body[0] must be an object of the form {x, y}",
    ],
    [
      { snakes: [{ body: [at(17, 0)] }] },
      "position.snakes[0].body[0] is at (17, 0), off the 17×15 board.",
    ],
    [{ snakes: [{ ...SNAKE, heading: "north" }] }, 'position.snakes[0].heading must be "up",'],
    [
      { snakes: [{ ...SNAKE, death: { cause: "snake", by: 3 } }] },
      "position.snakes[0].death.by must be",
    ],
    [{ walls: [at(1, 2)] }, "position.snakes[0].body[1] is at (1, 2), on a wall"],
    [{ walls: [at(-1, 2)] }, "position.walls[0] is at (-1, 2), off the"],
    [
      { walls: [at(5, 5)], portals: [at(5, 5, { kind: "random" })] },
      "position.walls[0] is at (5, 5), on a portal.",
    ],
    [
      { hazards: [at(5, 5)], food: [at(5, 5)] },
      "position.food[0] is at (5, 5), on a wall, a hazard",
    ],
    [{ food: [at(0.5, 5)] }, "position.food[0].x must be a whole number"],
    [{ food: Array(70_000).fill(null) }, "position.food must be a list of at most 65536"],
    [{ portals: [at(5, 5, { kind: "static" })] }, 'needs another cell as its "to"'],
    [
      { walls: [at(6, 6)], portals: [at(5, 5, { kind: "static", to: at(6, 6) })] },
      "position.portals[0].to is at (6, 6)",
    ],
    [
      { portals: [at(5, 5, { kind: "random" }), at(5, 5, { kind: "random" })] },
      "there is a portal already",
    ],
    [
      { portals: [at(5, 5, { kind: "exit" }), at(6, 6, { kind: "exit" })] },
      "there is one exit portal only",
    ],
    [
      { portals: [at(5, 5, { kind: "tunnel", to: at(6, 6) }), at(6, 6, { kind: "random" })] },
      "leads somewhere else",
    ],
    [
      { portals: [5, 7].map((x) => at(x, 5, { kind: "tunnel", to: at(6, 6) })) },
      "leads somewhere else",
    ],
    [
      { over: true, winners: [1] },
      "position.winners[0] must be a whole number from 0 to 0, not 1.",
    ],
    [
      { level: { index: 199 } },
      "position.level.index is 199, but the campaign has",
      { mode: "campaign" },
    ],
  ].map(([position, message, setup]) => ({ position, message, setup })),
)("a bad position is refused: $message", ({ position, message, setup }) => {
  expect(() => from(position, setup)).toThrow(InputError);
  expect(() => from(position, setup)).toThrow(message);
});
