import { describe, expect, test } from "vitest";
import { gameFrom, overSeeds, positionFrom } from "../../../../test/support/picture.ts";
import { withHost } from "../../../bot-api/host.ts";
import { Random } from "../../../engine/random.ts";
import { createGame } from "../../../index.ts";
import { careful } from "../../careful.ts";
import { startFullView } from "./index.ts";
import { EASY, HARD, NORMAL } from "./skills.ts";

const QUICK = { ...HARD, work: 8000 };

function chanceOf(seed) {
  const random = Random.fromSeed(seed);
  return () => random.fraction();
}

/** Every move that it makes from a position, over several throws of its dice. */
function choicesIn(game, skill = { ...HARD, work: 40_000 }, throws = 4) {
  const moves = overSeeds(throws, (seed) => startFullView(chanceOf(seed), skill)(game.observe(0)));
  return [...new Set(moves)].sort();
}

describe("in Battlesnake", () => {
  const contestedFood = (tail) =>
    gameFrom(
      "battlesnake",
      `. . . . . . .
       . . . . . . .
       > > A * B < ${tail}
       . . . . . . .
       . . . . . . .`,
    );

  test("it takes contested food only if it would win the meeting of heads", () => {
    expect(choicesIn(contestedFood("."))).toEqual(["right"]);
    expect(choicesIn(contestedFood("<"))).not.toContain("right");
  });

  test("it shuts a longer rival in against the edge", () => {
    const game = gameFrom(
      "battlesnake",
      `. . . . . . . .
       . . . . . . . .
       . . . . . . . .
       v . > > > > A .
       > > > > B . . .`,
    );
    expect(choicesIn(game)).toEqual(["down"]);
  });

  test("it enters a dead end that its tail will have opened, and no other", () => {
    const game = gameFrom(
      "battlesnake",
      `# # # # # # # .
       . . * A . . # .
       # # # ^ < < # .
       # # # # # # # B`,
    );
    expect(choicesIn(game)).toEqual(["right"]);
  });

  test("it goes round hazards that it has not the health for", () => {
    const game = gameFrom(
      "battlesnake",
      `. . . . . . . . .
       > > A ! * . . . .
       # # # # # . . . .
       . . . . . . . . B`,
      { snakes: [{ health: 4 }] },
    );
    expect(choicesIn(game)).toEqual(["up"]);
  });

  test("it crosses an edge that wraps, to eat in time", () => {
    const game = gameFrom(
      "battlesnake",
      `. . . . . . .
       A < < . . * .
       . . . . . . .
       . . . B . . .`,
      { snakes: [{ health: 2 }], options: { ruleset: "wrapped" } },
    );
    expect(choicesIn(game)).toEqual(["left"]);
  });

  test("it risks a meeting of heads when the other way is a slower but certain death", () => {
    const game = gameFrom(
      "battlesnake",
      `# # # # . . . . .
       . . . A . B < < <
       # # # ^ . . . . .
       # # # ^ . . . . .`,
    );
    expect(choicesIn(game)).toEqual(["right"]);
  });

  test("it does not count on a way out through deep hazards", () => {
    const pit = [3, 3, 3, 3].map((x) => ({ x, y: 2 }));
    const drawing = `# # # # # # # # .
                     . . . . . A . . .
                     . . . # # ^ # # .
                     . . . # # ^ # # B`;
    const game = createGame({
      mode: "battlesnake",
      seed: 1,
      position: { ...positionFrom(drawing), hazards: pit },
    });
    expect(choicesIn(game, { ...HARD, depth: 1 })).toEqual(["right"]);
  });

  test("alone, it leaves food until it is hungry", () => {
    const drawing = `. . . . .
                     > > A * .
                     . . . . .
                     . . . . .`;
    const withHealth = (health) => gameFrom("battlesnake", drawing, { snakes: [{ health }] });
    expect(choicesIn(withHealth(90))).not.toContain("right");
    expect(choicesIn(withHealth(2))).toEqual(["right"]);
  });
});

describe("in Blockade", () => {
  test("it prefers a room that it can fill to a larger one full of dead ends", () => {
    const game = gameFrom(
      "blockade",
      `. # . # . # . . . # .
       . . . . . A . . . # .
       . # . # . # . . . # .
       . # . # . # # # # # B`,
    );
    expect(choicesIn(game, { ...HARD, depth: 1 })).toEqual(["right"]);
  });

  test("it fills all of its room", () => {
    const game = gameFrom(
      "blockade",
      `. . . . . # . . . . . .
       . . # . . # . . . . . .
       . . A . . # . . . . . .
       . . . . . # B . . . . .`,
    );
    const bots = [startFullView(chanceOf(0), QUICK), careful.start(chanceOf(1))];
    while (!game.over) game.step(bots.map((move, seat) => move(game.observe(seat))));
    expect(game.position().snakes[0].body).toHaveLength(19);
  });
});

test.each([
  ["battlesnake", { width: 7, height: 7 }],
  ["battlesnake", { width: 7, height: 7, ruleset: "royale" }],
  ["battlesnake", { ruleset: "constrictor" }],
  ["blockade", { width: 14, height: 10 }],
])("with little effort it mostly beats careful in %s with %j", (mode, options) => {
  const results = overSeeds(6, (seed) => {
    const game = createGame({ mode, seed, players: 2, options });
    const bots = [startFullView(chanceOf(seed), QUICK), careful.start(chanceOf(seed))];
    while (!game.over) game.step(bots.map((move, seat) => move(game.observe(seat))));
    return game.position().winners.join();
  });
  expect(results.filter((winners) => winners === "0").length).toBeGreaterThanOrEqual(5);
});

test("with little effort it mostly outlives three of careful", () => {
  const results = overSeeds(3, (seed) => {
    const game = createGame({ mode: "battlesnake", seed, options: { width: 9, height: 9 } });
    const rivals = [1, 2, 3].map((seat) => careful.start(chanceOf(seed + seat)));
    const bots = [startFullView(chanceOf(seed), QUICK), ...rivals];
    while (!game.over) game.step(bots.map((move, seat) => move(game.observe(seat))));
    return game.position().winners.join();
  });
  expect(results.filter((winners) => winners === "0").length).toBeGreaterThanOrEqual(2);
});

describe("for points", () => {
  test("it leaves an apple for a golden one that is a little further", () => {
    const game = gameFrom(
      "arcade",
      `. . . . . . . . . .
       . . . . $ . . . . .
       . . . . . . . . . .
       . . . . . . . . . .
       . . > > A . . . . .
       . . . . . . . . . .
       . . . . * . . . . .`,
    );
    expect(choicesIn(game)).toEqual(["up"]);
  });

  test("it leaves the food that a rival is nearer to", () => {
    const game = gameFrom(
      "party",
      `. . . . . . . . . .
       . . . . . B < < . .
       . . . . * . . . . .
       . . . . . . . . . .
       . . . . . . . . . .
       . . > > A . . . . .
       . . . . . . . . . .
       . . . . . . . . . .
       . . . . . . . . . .
       . . . . * . . . . .`,
    );
    expect(choicesIn(game)).toEqual(["down"]);
  });

  test("it takes the portal to the next level", () => {
    const game = gameFrom(
      "campaign",
      `. . . . . .
       . > A * . .
       . . . . . .
       . . N . . .
       . . . . . .`,
    );
    expect(choicesIn(game)).toEqual(["down"]);
  });

  /** Its score alone in Classic. */
  function scoreWith(setup, skill = QUICK) {
    const game = createGame({ mode: "classic", seed: 1, ...setup });
    const move = startFullView(chanceOf(0), skill);
    while (!game.over) game.step([move(game.observe(0))]);
    return game.position().snakes[0].score;
  }

  test("it covers most of a small board", () => {
    expect(scoreWith({ options: { width: 6, height: 6, stallTurns: 100 } })).toBeGreaterThan(28);
  });

  test("it finds food far beyond the part of the board that it searches", () => {
    const position = { snakes: [{ body: [{ x: 2, y: 2 }] }], food: [{ x: 70, y: 50 }] };
    const setup = { position: { width: 80, height: 80, ...position }, options: { maxTurns: 116 } };
    expect(scoreWith(setup)).toBe(1);
  });

  test.each(["warp", "keys"])("it does not put off its meals under %s", (twist) => {
    const options = { width: 10, height: 9, maxTurns: 50 };
    expect(scoreWith({ twists: [twist], options }, { ...HARD, work: 80_000 })).toBeGreaterThan(2);
  });
});

test("at its easiest it can drift into a trap, but never into a wall", () => {
  const before = (ahead) =>
    gameFrom(
      "blockade",
      `. . . # # # # # .
       > > A ${ahead} . . . # .
       . . . # # # # # .
       . . . . . . . . B`,
    );
  expect(choicesIn(before("."), EASY, 10)).toContain("right");
  expect(choicesIn(before("."), HARD)).toEqual(["down"]);
  expect(choicesIn(before("#"), EASY, 10)).toEqual(["down"]);
});

test("it follows a board that changes size between turns", () => {
  const move = startFullView(chanceOf(0), QUICK);
  for (const side of [7, 19]) {
    const body = [1, 2, 3].map((back) => ({ x: side - back, y: side - 1 }));
    const position = { width: side, height: side, snakes: [{ body }] };
    expect(move(createGame({ mode: "battlesnake", seed: 1, position }).observe(0))).toBe("down");
  }
});

describe("the time", () => {
  const turn = createGame({ mode: "battlesnake", seed: 1, players: 2 }).observe(0);

  /** How often it asks for the time, when that runs out at the given asking. */
  function looksOf(skill, timeoutMs, lastLook) {
    let looks = 0;
    const host = { mark: () => undefined, budgetLeft: () => Math.max(0, 1 - ++looks / lastLook) };
    const move = withHost(host, () => startFullView(chanceOf(0), skill)({ ...turn, timeoutMs }));
    expect(["up", "down", "left", "right"]).toContain(move);
    return looks;
  }

  test("is nearly all used where a turn has a time-out", () => {
    expect(looksOf(HARD, 500, 100)).toBeGreaterThan(95);
    expect(looksOf(HARD, 500, 100)).toBeLessThan(100);
  });

  test("is looked at only once when there is none left", () => {
    expect(looksOf(HARD, 0, 1)).toBe(1);
  });

  test("is not looked at otherwise, nor at the lower levels", () => {
    expect([looksOf(HARD, null, 9), looksOf(NORMAL, 500, 9), looksOf(EASY, 500, 9)]).toEqual([
      0, 0, 0,
    ]);
  });
});

test.each([
  ["battlesnake", 16],
  ["blockade", 4],
  ["party", 32],
])("it finds a safe move on the largest board of %s, among %i snakes", (mode, players) => {
  const game = createGame({ mode, seed: 1, players, options: { width: 256, height: 256 } });
  expect(game.safeMoves(0)).toContain(startFullView(chanceOf(0), HARD)(game.observe(0)));
});
