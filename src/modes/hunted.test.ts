import { expect, test } from "vitest";
import { extentOf, floorCellsOf, islandsOf, keysOf, withLane } from "../../test/support/floor.ts";
import { causesOf, drawnIn, overSeeds, play, snakeOf } from "../../test/support/picture.ts";
import { distance } from "../engine/directions.ts";
import { createGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";

const start = (seed, options = {}) => createGame({ mode: "hunted", seed, options });
const openings = overSeeds(100, (seed) => start(seed).position());

test("it opens on 30×20 at 120 ms, with a snake of 3, an enemy of 8 and 5 foods", () => {
  expect(openings[0]).toMatchObject({
    width: 30,
    height: 20,
    tickMs: 120,
    food: { length: 5 },
    snakes: [
      { role: "player", body: { length: 3 } },
      { role: "enemy", body: { length: 8 } },
    ],
  });
  expect(start(1).observe(0)).toMatchObject({
    edges: "solid",
    options: { enemySkill: "chase", replenish: "each" },
  });
});

test("a reverse is fatal, and two quick turns are none", () => {
  expect(causesOf(play(start(1), "l"))).toEqual(["self", null]);
  expect(causesOf(play(start(1, { obstacles: 0 }), "ul"))).toEqual([null, null]);
});

test.each([
  ["apple", 1],
  ["cherry", 2],
  ["melon", 5],
])("%s is served, is worth %i and gives one segment", (kind, points) => {
  expect(openings.flatMap(({ food }) => food)).toContainEqual(
    expect.objectContaining({ kind, points }),
  );
  const position = { food: [{ x: 2, y: 3, kind }] };
  const game = drawnIn("hunted")(`> A . .${"\n. . . .".repeat(3)}`, {}, { position });
  expect(snakeOf(play(game, "r"))).toMatchObject({ score: points, body: { length: 3 } });
});

test("8 obstacles are rectangles of 1 to 4 cells a side, new each game", () => {
  const sides = openings.flatMap(({ walls }) => {
    expect(islandsOf(walls)).toHaveLength(8);
    return islandsOf(walls).flatMap((obstacle) => {
      const [width, height] = extentOf(obstacle);
      expect(obstacle).toHaveLength(width * height);
      return [width, height];
    });
  });
  expect(new Set(sides)).toEqual(new Set([1, 2, 3, 4]));
  expect(new Set(openings.map(({ walls }) => JSON.stringify(walls))).size).toBe(100);
});

test("obstacles leave both snakes and 5 cells ahead of each clear, and all floor connected", () => {
  for (const position of openings) {
    const floor = floorCellsOf(position);
    const keys = keysOf(floor);
    expect(position.snakes.flatMap(withLane).filter((cell) => !keys.has(cellKey(cell)))).toEqual(
      [],
    );
    expect(islandsOf(floor)).toHaveLength(1);
  }
});

test.each([
  ["wander", 1],
  ["chase", 1],
  ["cut-off", 0],
])("a %s enemy starts at least 10 cells off, with %i left over by two", (enemySkill, parity) => {
  const gaps = overSeeds(60, (seed) => {
    const [player, enemy] = start(seed, { enemySkill }).position().snakes;
    return distance(player.body[0], enemy.body[0]);
  });
  expect(Math.min(...gaps)).toBe(10 + parity);
  expect(new Set(gaps.map((gap) => gap % 2))).toEqual(new Set([parity]));
});
