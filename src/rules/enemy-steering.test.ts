import { describe, expect, test } from "vitest";
import { keysOf } from "../../test/support/floor.ts";
import { circler, drive, forager } from "../../test/support/move-choosers.ts";
import {
  causesOf,
  drawnIn,
  eventTypesOf,
  headOf,
  overSeeds,
  play,
  snakeOf,
} from "../../test/support/picture.ts";
import { cellToward, distance, opposite } from "../engine/directions.ts";
import { createGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";

const hunted = drawnIn("hunted");
const SKILLS = ["wander", "chase", "cut-off"];

describe("meeting the enemy", () => {
  test("running into any part of it loses, and it lives on", () => {
    const game = hunted(`
      . . . . .
      > > E . .
      . A . . .
      . ^ . . .`);
    expect(snakeOf(play(game, "u")).death).toEqual({ cause: "snake", by: 1 });
    expect(game.position()).toMatchObject({
      over: true,
      winners: [],
      snakes: [{}, { alive: true }],
    });
  });

  test("meeting it head-on loses, and it can't die", () => {
    const game = hunted(`> A . E <${"\n. . . . .".repeat(3)}`);
    expect(causesOf(play(game, "r"))).toEqual(["head-on", null]);
  });

  test("it slides over food, which can be had as its tail moves off", () => {
    const game = hunted(`
      > E * . . .
      . . . . . .
      . . . . . .
      > A . . . .`);
    play(game, "ru");
    expect(game.position()).toMatchObject({ food: [{ x: 2, y: 3 }], snakes: [{}, { score: 0 }] });
    expect(snakeOf(game, 1).body).toHaveLength(2);
  });
});

describe("its moves", () => {
  test("it turns early for a wall", () => {
    const game = hunted(`
      > E # . .
      . . . . .
      . . . . .
      . . > A .`);
    expect(headOf(play(game, "r"), 1)).toEqual({ x: 1, y: 2 });
  });

  test("it turns early for a pocket that is too small for it", () => {
    const game = hunted(`
      > > E . . #
      . . . # # #
      . . . . . .
      . . > A . .`);
    expect(headOf(play(game, "r"), 1)).toEqual({ x: 2, y: 2 });
  });

  test.each(SKILLS)("%s chooses without knowing the player's move", (enemySkill) => {
    const game = createGame({ mode: "hunted", seed: 4, options: { enemySkill } });
    drive(game, forager(1, 0), 80, () => {
      const moved = ["u", "d", "l", "r"].map((move) => play(game.clone(), move));
      const stayed = moved.filter((one) => !eventTypesOf(one).includes("re-entered"));
      expect(keysOf(stayed.map((one) => headOf(one, 1))).size).toBeLessThanOrEqual(1);
    });
    expect(game.turn).toBeGreaterThan(10);
  });

  test.each(SKILLS)("%s takes one step, never back, and on to free floor only", (enemySkill) => {
    const steps = overSeeds(15, (seed) => {
      const game = createGame({ mode: "hunted", seed, options: { enemySkill } });
      return drive(game, forager(seed, 0), 150, ({ before, after }) => {
        if (eventTypesOf(game).includes("re-entered")) return;
        const [was, is] = [before.snakes[1], after.snakes[1]];
        const taken = keysOf([...before.walls, ...before.snakes.flatMap(({ body }) => body)]);
        expect(is.body).toEqual([cellToward(was.body[0], is.heading), ...was.body.slice(0, -1)]);
        expect(is.heading).not.toBe(opposite(was.heading));
        expect(taken.has(cellKey(is.body[0]))).toBe(false);
      }).turn;
    });
    expect(Math.max(...steps)).toBeGreaterThan(50);
  });

  test.each(SKILLS)("%s goes at least 3 steps one way while the way is clear", (enemySkill) => {
    const options = { enemySkill, obstacles: 0, enemyLength: 2, width: 60, height: 60 };
    const game = createGame({ mode: "hunted", seed: 2, options });
    const runs = [];
    let straight = 0;
    drive(game, circler, 200, ({ before, after }) => {
      const was = before.snakes[1];
      if (after.snakes[1].heading !== was.heading) {
        const ahead = cellToward(was.body[0], was.heading);
        const isBlocked =
          [ahead.x, ahead.y].some((side) => side < 0 || side >= 60) ||
          keysOf(before.snakes[0].body).has(cellKey(ahead));
        if (!isBlocked) runs.push(straight);
        straight = 0;
      }
      straight++;
    });
    expect(Math.min(...runs)).toBe(3);
  });

  test("chase closes in on the player, and wander does not", () => {
    const meanGap = (enemySkill) => {
      const gaps = overSeeds(20, (seed) => {
        const game = createGame({ mode: "hunted", seed, options: { enemySkill, obstacles: 0 } });
        drive(game, circler, 40);
        return distance(headOf(game), headOf(game, 1));
      });
      return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    };
    expect(meanGap("chase")).toBeLessThan(6);
    expect(meanGap("wander")).toBeGreaterThan(10);
  });

  test("cut-off turns towards where the player is going, and chase to where it is", () => {
    const drawing = `
      . . . . . . . . . .
      . . . v . . . . . .
      . . . E . . . . . .
      . . . # . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . > A . . . . . . .`;
    expect(snakeOf(play(hunted(drawing, { enemySkill: "chase" }), "r"), 1).heading).toBe("left");
    expect(snakeOf(play(hunted(drawing, { enemySkill: "cut-off" }), "r"), 1).heading).toBe("right");
  });
});

describe("boxed in", () => {
  const BOXED = `
    > > E # . . . . . . . . . . . .
    # # # # . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    > A . . . . . . . . . . . . . .`;

  test("it re-enters as it started: straight, and an odd 10 cells or more away", () => {
    overSeeds(20, (seed) => {
      const game = play(hunted(BOXED, {}, { seed }), "r");
      const { body, heading } = snakeOf(game, 1);
      expect(game.events()).toEqual([{ type: "re-entered", snake: 1, at: body[0] }]);
      expect(body).toEqual([0, 1, 2].map((behind) => cellToward(body[0], heading, -behind)));
      expect(distance(body[0], headOf(game))).toBeGreaterThanOrEqual(10);
      expect(distance(body[0], headOf(game)) % 2).toBe(1);
    });
  });

  test("it stays where it is while there is no such place", () => {
    const game = hunted(BOXED.replaceAll(" . . . . . . . . . .\n", "\n").replace(/( \.){10}$/, ""));
    const enemy = snakeOf(game, 1);
    expect(snakeOf(play(game, "rr"), 1)).toEqual(enemy);
  });
});
