import { describe, expect, test } from "vitest";
import { floorCellsOf, keysOf, neighboursOf, withLane } from "../../test/support/floor.ts";
import { circler, drive } from "../../test/support/move-choosers.ts";
import {
  causesOf,
  drawnIn,
  lengthsOf,
  overSeeds,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";
import { createGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";

const arcade = drawnIn("arcade");
const NO_FOOD = { foodLimit: 0 };
const DUEL = `
  . . . . . .
  > A . . . .
  . . . . . .
  > B . . . .`;

describe("the opening", () => {
  test("is 24×18 at 120 ms, with a snake of 3, one food, 6 hazards and one tunnel", () => {
    expect(createGame({ mode: "arcade", seed: 1 }).position()).toMatchObject({
      width: 24,
      height: 18,
      tickMs: 120,
      snakes: [{ body: { length: 3 } }],
      food: { length: 1 },
      hazards: { length: 6 },
      portals: [{ kind: "tunnel" }, { kind: "tunnel" }],
    });
  });

  test("keeps hazards and the tunnel off the start lanes, and the tunnel's exits clear", () => {
    const hazards = overSeeds(100, (seed) => {
      const position = createGame({ mode: "arcade", seed, players: 1 + (seed % 4) }).position();
      const floor = keysOf(floorCellsOf(position));
      const needed = [
        ...position.snakes.flatMap(withLane),
        ...position.portals.flatMap(neighboursOf),
      ];
      expect(needed.filter((cell) => !floor.has(cellKey(cell)))).toEqual([]);
      return JSON.stringify(position.hazards);
    });
    expect(new Set(hazards).size).toBe(100);
  });

  test("the boundary is deadly", () => {
    expect(causesOf(play(arcade(DUEL), "r", "d"))).toEqual([null, "wall"]);
  });
});

describe("time points", () => {
  test("1 for every full 3 seconds, and 25 more at every full minute", () => {
    const game = arcade(DUEL.replace("> B", ". ."), NO_FOOD);
    const scoreAt = (turn) => snakeOf(drive(game, circler, turn - game.turn)).score;
    expect([24, 25, 499, 500, 1000].map(scoreAt)).toEqual([0, 1, 19, 45, 90]);
  });

  test("a long step earns all the periods that it spans, for the living only", () => {
    expect(scoresIn(play(arcade(DUEL, { ...NO_FOOD, tickMs: 9000 }), "rr", "rd"))).toEqual([6, 3]);
  });
});

describe("food", () => {
  test("another comes every 3 seconds while fewer than 5 are out", () => {
    const game = createGame({ mode: "arcade", seed: 1, options: { hazards: 0, tunnels: 0 } });
    const countAt = (turn) => drive(game, circler, turn - game.turn).position().food.length;
    expect([24, 25, 50, 99, 100, 300].map(countAt)).toEqual([1, 2, 3, 4, 5, 5]);
  });

  test("an apple gives 10 points and a segment, and brings no new food", () => {
    const game = play(arcade(DUEL.replace("A .", "A *"), { foodCount: 1 }), "r", "r");
    expect([scoresIn(game), lengthsOf(game), game.position().food]).toEqual([[10, 0], [3, 2], []]);
  });

  test("a golden one gives 30 and 3 segments, and the snake shines until its next meal", () => {
    const game = arcade(DUEL.replace("A . . .", "A $ . *"));
    expect(snakeOf(play(game, "rr"))).toMatchObject({
      score: 30,
      shining: true,
      body: { length: 5 },
    });
    expect(snakeOf(play(game, "r"))).toMatchObject({ score: 40, shining: false });
  });

  test("one in five is golden", () => {
    const options = { foodCount: 300 };
    const food = overSeeds(
      10,
      (seed) => createGame({ mode: "arcade", seed, options }).position().food,
    ).flat();
    expect(new Set(food.map(({ kind }) => kind))).toEqual(new Set(["apple", "golden"]));
    expect(Math.abs(food.filter(({ kind }) => kind === "golden").length - 600)).toBeLessThan(70);
  });
});

test("a passage of the tunnel scores tunnelPoints, which is 0 by default", () => {
  const drawing = DUEL.replace("A . . . .", "A 1 . 1 .");
  expect(scoresIn(play(arcade(drawing), "r", "r"))).toEqual([0, 0]);
  expect(scoresIn(play(arcade(drawing, { tunnelPoints: -5 }), "r", "r"))).toEqual([-5, 0]);
});
