import { expect, test } from "vitest";
import { floorCellsOf, islandsOf, keysOf } from "../../test/support/floor.ts";
import {
  drawnIn,
  expectPicture,
  headOf,
  overSeeds,
  play,
  scoresIn,
} from "../../test/support/picture.ts";
import { distance } from "../engine/directions.ts";
import { createGame } from "../index.ts";

const start = (options = {}, more = {}) =>
  createGame({ mode: "classic", seed: 1, options, ...more });

test("it opens on 17×15 at 135 ms, with a snake of 3 in the middle row's left half and one apple", () => {
  expect(start().position()).toMatchObject({
    width: 17,
    height: 15,
    tickMs: 135,
    snakes: [{ heading: "right", body: [4, 3, 2].map((x) => ({ x, y: 7 })), score: 0 }],
    food: [{ kind: "apple", points: 1 }],
    boosts: [],
    walls: [],
    hazards: [],
    portals: [],
    level: null,
  });
  expect(start().observe(0).edges).toBe("solid");
});

test("four players each have a row, so that nobody faces anybody", () => {
  expectPicture(
    start({ width: 9, height: 8, foodCount: 0 }, { players: 4 }),
    `
    . . . . . . . . .
    . . . . . . B < <
    . . . . . . . . .
    > > D . . . . . .
    . . . . . . C < <
    . . . . . . . . .
    > > A . . . . . .
    . . . . . . . . .`,
  );
});

test("a random start takes any cell where the snake fits", () => {
  const heads = overSeeds(120, (seed) =>
    headOf(start({ width: 4, height: 4, start: "random" }, { seed })),
  );
  expect(keysOf(heads).size).toBe(2 * 4);
  expect(Math.min(...heads.map(({ x }) => x))).toBe(2);
});

test("the smallest and the largest board both play", () => {
  expect(play(start({ width: 4, height: 4, startLength: 1 }), "r").turn).toBe(1);
  expect(play(start({ width: 256, height: 256 }), "r".repeat(999)).turn).toBe(256 - 64);
});

test("its options switch on the parts of the other modes, all at once", () => {
  const options = {
    width: 30,
    height: 20,
    edges: "portal",
    boostChance: 100,
    obstacles: 3,
    hazards: 4,
    tunnels: 2,
    enemies: 2,
  };
  overSeeds(20, (seed) => {
    const position = start(options, { seed, players: 2 }).position();
    const [one, two, ...enemies] = position.snakes;
    expect(islandsOf(position.walls)).toHaveLength(3);
    expect(islandsOf(floorCellsOf(position))).toHaveLength(1);
    expect(position.hazards).toHaveLength(4);
    expect(position.boosts).toHaveLength(1);
    expect(position.portals.map(({ kind }) => kind)).toEqual([...Array(4).fill("tunnel"), "exit"]);
    expect(enemies.map(({ role }) => role)).toEqual(["enemy", "enemy"]);
    const gaps = enemies.flatMap(({ body }) =>
      [one, two].map((player) => distance(body[0], player.body[0])),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5);
  });
});

test("timePoints scores survival as Arcade does", () => {
  const drawing = `> A . .${"\n. . . .".repeat(3)}`;
  expect(
    scoresIn(play(drawnIn("classic")(drawing, { timePoints: true, tickMs: 1500 }), "rr")),
  ).toEqual([1]);
});
