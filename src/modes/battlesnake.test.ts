import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createGame } from "../index.ts";

const CAUSES = {
  wall: "wall-collision",
  self: "snake-self-collision",
  snake: "snake-collision",
  "head-on": "head-collision",
  starved: "out-of-health",
  hazard: "hazard",
};
const NO_SPAWNING = { foodSpawnChance: 0, minimumFood: 0 };

const key = ({ x, y }) => `${x},${y}`;
const keys = (cells) => cells.map(key).sort();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const start = (options, more) => createGame({ mode: "battlesnake", seed: 1, options, ...more });
const headsOf = (position) => position.snakes.map(({ body }) => body[0]);
const stackedAt = (x, y, more) => ({ body: Array(3).fill({ x, y }), ...more });

test("all 600 turns recorded from the official engine come out the same", () => {
  const file = new URL("../../test/fixtures/battlesnake/turns.jsonl", import.meta.url);
  const turns = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(turns).toHaveLength(600);

  for (const { id, ruleset, hazardDamagePerTurn, before, moves, after } of turns) {
    const ids = before.snakes.map((snake) => snake.id);
    const game = start({ ruleset, hazardDamagePerTurn, ...NO_SPAWNING }, { position: before });
    game.step(ids.map((one) => moves[one]));
    const { snakes, food } = game.position();
    const named = snakes.map((snake, seat) => ({ ...snake, id: ids[seat] }));
    expect(
      {
        food: keys(food),
        snakes: named
          .filter(({ alive }) => alive)
          .map(({ id, health, body }) => ({ id, health, body })),
        eliminated: named
          .filter(({ death }) => death)
          .map(({ id, death }) => ({ id, cause: CAUSES[death.cause], by: ids[death.by] ?? "" })),
      },
      id,
    ).toEqual({ ...after, food: keys(after.food) });
  }
});

describe("the setup", () => {
  const openings = (options, players, count = 60) =>
    seeds(count).map((seed) => start(options, { players, seed }).position());

  test("four snakes take the corners or the sides, in any order, stacked and in full health", () => {
    const positions = openings({}, 4, 200);
    expect(new Set(positions.map((one) => keys(headsOf(one)).join(" ")))).toEqual(
      new Set(["1,1 1,9 9,1 9,9", "1,5 5,1 5,9 9,5"]),
    );
    expect(new Set(positions.map((one) => key(headsOf(one)[0]))).size).toBe(8);
    const [snake] = positions[0].snakes;
    expect(snake).toMatchObject({ health: 100, score: 3, body: Array(3).fill(snake.body[0]) });
  });

  test("each has a food on an outward diagonal that is no corner, and one lies in the centre", () => {
    const beside = { "1,1": new Set(), "5,9": new Set() };
    for (const position of openings({}, 8)) {
      expect(keys(position.food.slice(8))).toEqual(["5,5"]);
      headsOf(position).forEach((head, seat) => beside[key(head)]?.add(key(position.food[seat])));
    }
    expect(beside).toEqual({ "1,1": new Set(["0,2", "2,0"]), "5,9": new Set(["4,10", "6,10"]) });
  });

  test("more than four on a small board have only the centre's food", () => {
    expect(keys(openings({ width: 7, height: 7 }, 5)[0].food)).toEqual(["3,3"]);
  });

  test("nine to sixteen go round the quadrants", () => {
    for (const position of openings({ width: 19, height: 19 }, 16, 10)) {
      const heads = headsOf(position);
      expect(new Set(heads.map(key)).size).toBe(16);
      expect(new Set(heads.flatMap(({ x, y }) => [x, y]))).toEqual(new Set([3, 6, 12, 15]));
      const quadrants = heads.map(({ x, y }) => Number(x > 9) + 2 * Number(y > 9));
      expect(quadrants).toEqual(heads.map((_, seat) => (quadrants[0] + seat) % 4));
    }
  });

  test("elsewhere they take even cells off the centre, with a food each", () => {
    for (const position of openings({ width: 9, height: 5 }, 3)) {
      expect(
        headsOf(position).filter(({ x, y }) => (x + y) % 2 || key({ x, y }) === "4,2"),
      ).toEqual([]);
      expect(position.food).toHaveLength(3);
    }
  });

  test("more than eight on a square under 7 are refused", () => {
    expect(() => start({ width: 6, height: 6 }, { players: 9 })).toThrow(
      "can't start on a 6×6 board",
    );
  });

  test("constrictor starts without food, and its lengths go 3, 3, 4, 5", () => {
    const game = start(
      { ruleset: "constrictor", width: 19, height: 19, ...NO_SPAWNING },
      { players: 1 },
    );
    expect(game.position().food).toEqual([]);
    const way = headsOf(game.position())[0].y > 9 ? "down" : "up";
    const lengths = seeds(4).map(() => {
      const { length } = game.position().snakes[0].body;
      game.step([way]);
      return length;
    });
    expect(lengths).toEqual([3, 3, 4, 5]);
  });
});

describe("food", () => {
  const foodAfterStep = (options, seed, position) => {
    const game = start(options, { seed, position: { snakes: [stackedAt(0, 0)], ...position } });
    game.step(["up"]);
    return game.position().food;
  };

  test("a shortfall is made up, and nothing more", () => {
    expect(foodAfterStep({ minimumFood: 3, foodSpawnChance: 100 }, 1)).toHaveLength(3);
  });

  test.each([
    [1, 0, 0],
    [15, 0.13, 0.15],
    [100, 0.985, 0.995],
  ])("a chance of %i is one less in a hundred", (foodSpawnChance, low, high) => {
    const options = { minimumFood: 0, foodSpawnChance, width: 4, height: 4 };
    const share =
      seeds(10_000).filter((seed) => foodAfterStep(options, seed).length > 0).length / 10_000;
    expect(share).toBeGreaterThanOrEqual(low);
    expect(share).toBeLessThanOrEqual(high);
  });

  test("it comes on hazards, but never on a snake or beside a head, and that does not wrap", () => {
    const options = { minimumFood: 99, width: 4, height: 4, ruleset: "wrapped" };
    const food = keys(foodAfterStep(options, 1, { hazards: [{ x: 2, y: 2 }] }));
    expect(food).toHaveLength(12);
    expect(food).toEqual(expect.arrayContaining(["2,2", "3,1"]));
    expect(["0,0", "0,1", "0,2", "1,1"].filter((cell) => food.includes(cell))).toEqual([]);
  });
});

describe("royale", () => {
  const CIRCLE = ["up", "right", "down", "left"];
  const circling = (options, seed, position) =>
    start(
      { hazardDamagePerTurn: -1, shrinkEveryNTurns: 3, ...NO_SPAWNING, ...options },
      { seed, position: { snakes: [stackedAt(5, 5)], ...position } },
    );
  const safeSides = ({ hazards }) => {
    const safe = seeds(121).filter((n) => !hazards.some(({ x, y }) => x * 11 + y === n));
    const sides = [
      new Set(safe.map((n) => Math.floor(n / 11))).size,
      new Set(safe.map((n) => n % 11)).size,
    ];
    expect(safe).toHaveLength(sides[0] * sides[1]);
    return sides[0] + sides[1];
  };

  test.each([{ ruleset: "royale" }, { ruleset: "wrapped", map: "royale" }])(
    "with %o one side closes in at each interval, until all is hazard",
    (options) => {
      const game = circling(options, 1);
      let before = [];
      while (game.turn < 70) {
        game.step([CIRCLE[game.turn % 4]]);
        const position = game.position();
        const { hazards } = position;
        if (hazards.length < 121) expect(safeSides(position)).toBe(22 - Math.floor(game.turn / 3));
        expect(hazards).toEqual(hazards.toSorted((a, b) => a.x - b.x || a.y - b.y));
        expect(hazards).toEqual(expect.arrayContaining(before));
        before = hazards;
      }
      expect(before).toHaveLength(121);
    },
  );

  test("any of the four sides may be first, and a late position catches up", () => {
    const after = (seed, turn) => {
      const game = circling({ ruleset: "royale" }, seed, { turn });
      game.step(["up"]);
      return game.position();
    };
    expect(new Set(seeds(40).map((seed) => keys(after(seed, 2).hazards).join())).size).toBe(4);
    expect(safeSides(after(1, 12))).toBe(18);
  });

  test("a new hazard first hurts on the following move", () => {
    const snakes = [stackedAt(0, 0)];
    const healths = seeds(20).map((seed) => {
      const game = start(
        { ruleset: "royale", shrinkEveryNTurns: 1 },
        { seed, position: { snakes } },
      );
      game.step(["up"]);
      return game.position().snakes[0].health;
    });
    expect(new Set(healths)).toEqual(new Set([99]));
  });
});

describe("the end", () => {
  const after = (ruleset, moves) => {
    const game = start(
      { ruleset },
      { position: { snakes: moves.map((_, seat) => stackedAt(3 * seat, 0)) } },
    );
    game.step(moves);
    return game.position();
  };

  test("it comes on the step that decides it, and the dead keep their last move", () => {
    const { over, winners, turn, snakes } = after("standard", ["down", "up"]);
    expect({ over, winners, turn }).toEqual({ over: true, winners: [1], turn: 1 });
    expect(snakes[0]).toMatchObject({
      score: 3,
      health: 99,
      body: [{ y: -1 }, { y: 0 }, { y: 0 }],
    });
  });

  test.each([
    ["nobody left is a draw", "standard", ["down", "down"], true],
    ["solo goes on with one of several", "solo", ["down", "up"], false],
    ["solo ends with nobody, and has no winner", "solo", ["down", "down"], true],
    ["a lone snake plays solo under any ruleset", "standard", ["up"], false],
  ])("%s", (_, ruleset, moves, over) => {
    expect(after(ruleset, moves)).toMatchObject({ over, winners: [] });
  });

  test("with no move a snake repeats its last, and goes up at first", () => {
    const game = start({}, { position: { snakes: [stackedAt(5, 5)] } });
    for (const move of [null, "left", null]) game.step([move]);
    expect(headsOf(game.position())).toEqual([{ x: 3, y: 6 }]);
  });
});
