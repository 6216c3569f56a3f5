import { describe, expect, test } from "vitest";
import {
  expectPicture,
  gameFrom,
  headOf,
  lengthsOf,
  play,
  scoresIn,
  snakeOf,
} from "../../../test/support/picture.ts";
import { sour } from "../../../test/support/twist-modules.ts";
import { createGame } from "../../index.ts";

const BOARD = `
  . . . . . . .
  . . . . . . .
  > > A . . . .
  . . . . . . .
  . . . . . . .`;

const ITEMS = { berry: {}, rock: { shape: "stone", solid: true } };
const at = (x, y) => ({ x, y });
const QUIET = {
  classic: { foodCount: 0 },
  brainy: { foodCount: 0 },
  battlesnake: { minimumFood: 0, foodSpawnChance: 0 },
};

const gameWith = (hooks, { mode = "classic", board = BOARD, options, ...more } = {}) =>
  gameFrom(mode, board, {
    options: { ...QUIET[mode], ...options },
    twists: [{ name: "Test", items: ITEMS, ...hooks }],
    ...more,
  });
const onStart = (start, more) => gameWith({ start }, more);

/** What a function gives when it is called in `start`. */
function ask(question, more) {
  let answer;
  const game = onStart((twistGame) => void (answer = question(twistGame)), more);
  expect(game.position().twistFailure).toBeNull();
  return answer;
}

describe("items", () => {
  test("a head that arrives on one has touched it, and the twist can act on that", () => {
    const position = { items: [{ ...at(3, 2), kind: "berry" }] };
    const game = play(gameWith({ afterStep: sour.afterStep }, { position }), "r");
    expect(game.events()).toEqual([{ type: "touched", snake: 0, at: at(3, 2), kind: "berry" }]);
    expect(lengthsOf(game)).toEqual([1]);
    expect(game.position().items).toMatchObject([{ kind: "berry", solid: false }]);
    expect(game.position().items[0]).not.toMatchObject(at(3, 2));
  });

  test.each(["classic", "battlesnake"])("a solid one is no safe move, and kills in %s", (mode) => {
    const game = onStart((one) => one.place("rock", at(3, 2)), { mode });
    expect([game.safeMoves(0), game.observe(0).view.ahead]).toEqual([["up", "down"], "item"]);
    expect(snakeOf(play(game, "r")).death).toEqual({
      cause: "wall",
      by: null,
      reason: "hit the rock",
    });
  });

  test("one keeps its label and its other cell while others come and go", () => {
    const game = onStart((one) => {
      one.place("berry", at(0, 0), { label: 3, to: at(6, 4) });
      one.place("berry", at(1, 0));
      one.remove(at(1, 0));
    });
    expect(game.position().items).toEqual([
      { ...at(0, 0), kind: "berry", solid: false, label: "3", to: at(6, 4) },
    ]);
  });

  test("two twists with a kind of one name each know, touch and remove only their own", () => {
    const seen = [];
    const twistAt = (cell) => ({
      items: { berry: {} },
      start: (game) => void game.place("berry", cell),
      afterStep(game) {
        const own = game.position.items.filter(({ kind }) => kind === "berry").map(({ x }) => x);
        seen.push([own, game.events.map(({ kind }) => kind), game.remove(at(4, 2))]);
      },
    });
    const game = gameWith({}, { twists: [twistAt(at(3, 2)), twistAt(at(4, 2))] });
    expect(game.position().items.map(({ kind }) => kind)).toEqual(["berry", "berry 2"]);
    play(game, "r");
    expect(seen).toEqual([
      [[3], ["berry"], false],
      [[4], [], true],
    ]);
  });
});

describe("place and remove", () => {
  const KINDS = ["apple", "golden", "boost", "wall", "hazard", "portal"];
  const placeAll = (game) => {
    KINDS.forEach((kind, x) => game.place(kind, at(x, 4)));
    game.place("portal", at(0, 0), { to: at(6, 0) });
  };

  test("every common kind can be placed, is told by kindAt, and can be removed", () => {
    expectPicture(
      onStart(placeAll),
      `
      * $ + # ! ? .
      . . . . . . .
      > > A . . . .
      . . . . . . .
      P . . . . . p`,
    );
    const kinds = ask((game) => (placeAll(game), KINDS.map((_, x) => game.kindAt(at(x, 4)))));
    expect(kinds).toEqual(KINDS);
    const cleared = onStart((game) => {
      placeAll(game);
      for (const cell of [at(0, 0), ...KINDS.map((_, x) => at(x, 4))]) game.remove(cell);
    });
    expectPicture(cleared, BOARD);
  });

  test.each([...KINDS, "berry"])("%s is not placed on null, nor where something is", (kind) => {
    const cells = [null, at(2, 2), at(0, 2), at(6, 0), ...KINDS.map((_, x) => at(x, 4))];
    const placed = ask((game) => (placeAll(game), cells.filter((cell) => game.place(kind, cell))));
    expect(placed).toEqual([]);
  });

  test("food on a hazard that only drains comes off first", () => {
    const left = ask(
      (game) => {
        game.place("apple", at(5, 0));
        game.place("hazard", at(5, 0));
        game.remove(at(5, 0));
        return game.kindAt(at(5, 0));
      },
      { mode: "battlesnake" },
    );
    expect(left).toBe("hazard");
  });

  test("food and boosts work in a mode that has none of its own", () => {
    const board = BOARD.replace(/\.$/, "B");
    const game = onStart((one) => one.place("boost", at(3, 2)) && one.place("melon", at(4, 2)), {
      mode: "blockade",
      board,
    });
    expect(play(game, "r", "l").position().tickMs).toBe(50);
    expect(scoresIn(play(game, "r", "l"))).toEqual([7, 2]);
  });
});

describe("snakes", () => {
  test("a snake keeps its head", () => {
    expect(lengthsOf(onStart((game) => game.grow(0, -9)))).toEqual([1]);
    expect(lengthsOf(onStart((game) => game.grow(0, 4)))).toEqual([7]);
  });

  test.each(["brainy", "battlesnake"])(
    "points outlast a meal in %s, which scores the length",
    (mode) => {
      const game = onStart(
        (one) => {
          one.score(0, 10);
          one.grow(0, 2);
          one.place("apple", at(3, 2));
        },
        { mode },
      );
      expect(scoresIn(play(game, "rr"))).toEqual([3 + 10 + 2 + 1]);
    },
  );

  test("a step reports a snake's points once", () => {
    const game = gameWith({
      afterStep: (one) => [5, -2].forEach((points) => one.score(0, points)),
    });
    expect(play(game, "r").events()).toEqual([
      { type: "scored", snake: 0, at: at(3, 2), points: 3 },
    ]);
  });

  test("steer replaces this step's move in beforeStep, and the next one's after it", () => {
    const asked = [];
    const now = gameWith({ beforeStep: (game) => (asked.push(game.moves), game.steer(0, "up")) });
    expect([headOf(play(now, "d")), asked]).toEqual([at(2, 3), [["down"]]]);
    const next = gameWith({ afterStep: (game) => game.position.turn === 1 && game.steer(0, "up") });
    expect(headOf(play(next, "rdr"))).toEqual(at(4, 3));
  });

  test("the body follows a head that was teleported, and it never lands on a snake", () => {
    expect(ask((game) => [null, at(1, 2)].map((cell) => game.teleport(0, cell)))).toEqual([
      false,
      false,
    ]);
    expectPicture(
      play(
        onStart((game) => game.teleport(0, at(4, 0))),
        "r",
      ),
      `
      . . . . . . .
      . . . . . . .
      . o . . . . .
      . . . . . . .
      . . . . > A .`,
    );
  });

  test("reverse faces away from the new neck, and keeps stacked segments at the tail", () => {
    const game = onStart((one) => (one.grow(0, 1), one.reverse(0)));
    expect(snakeOf(game)).toMatchObject({
      heading: "left",
      body: [at(0, 2), at(1, 2), at(2, 2), at(2, 2)],
    });
  });

  test("a kill in afterStep ends the game in that step, with its reason", () => {
    const game = play(gameWith({ afterStep: (one) => one.kill(0, "ate a\nbad berry") }), "r");
    expect([game.over, snakeOf(game).death]).toEqual([
      true,
      { cause: "twist", by: null, reason: "ate a bad berry" },
    ]);
  });
});

describe("the game", () => {
  test("pace, light and a line last, through meals too", () => {
    const game = onStart((one) => {
      one.setTickMs(60.4);
      one.light(3);
      one.say("Run\u001b[31m!");
      one.place("apple", at(3, 2));
    });
    expect(play(game, "rr").position()).toMatchObject({
      tickMs: 60,
      elapsedMs: 120,
      light: 3,
      message: "Run [31m!",
    });
  });

  test("end names the winners, and later twists no longer run", () => {
    const twists = [
      { afterStep: (game) => game.end([0]) },
      { afterStep: (game) => game.score(0, 1) },
    ];
    const game = play(gameWith({}, { twists }), "rr");
    expect(game.position()).toMatchObject({
      turn: 1,
      over: true,
      winners: [0],
      snakes: [{ score: 0 }],
    });
  });

  test("position is the board now, and counts only the steps that were played", () => {
    const seen = [];
    const look = (game) => seen.push([game.position.turn, game.position.snakes[0].body[0].x]);
    play(gameWith({ start: look, beforeStep: look, afterStep: look }), "r");
    expect(seen).toEqual([
      [0, 2],
      [0, 2],
      [1, 3],
    ]);
    const walls = (game) => game.position.walls.length;
    expect(ask((game) => [walls(game), game.place("wall", at(0, 0)), walls(game)])).toEqual([
      0,
      true,
      1,
    ]);
  });

  test("a twist's draws leave the mode's alone, and differ by seed", () => {
    const draws = new Set();
    const gambler = {
      afterStep: (game) => void draws.add(`${game.random(1e9)} ${game.freeCell().x}`),
    };
    for (const seed of [1, 2]) {
      const setup = { mode: "battlesnake", seed, players: 1, options: { foodSpawnChance: 100 } };
      const foodWith = (twists) => play(createGame({ ...setup, twists }), "urdl").position().food;
      expect(foodWith([gambler])).toEqual(foodWith([]));
    }
    expect(draws.size).toBe(8);
  });

  test("canBlock refuses what would close a way or make a dead end", () => {
    const board = `
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . # . . . .
      . . . . . . . . .
      . . . . . . . . A`;
    const row = (y) =>
      ask(
        (game) =>
          Array.from({ length: 9 }, (_, x) => (game.canBlock(at(x, y)) ? "y" : ".")).join(""),
        { board },
      );
    expect([5, 3, 1, 0].map(row)).toEqual(["y.yyyyy.y", "yyyyyyyyy", ".yyyyyyy.", "y.yyyyy.."]);
  });
});

test.each([
  [(game) => game.place("pear", at(0, 0)), `place's kind must be "berry", "rock", "apple"`],
  [(game) => game.place("berry", at(7, 0)), "place's cell is at (7, 0), off the 7×5 board."],
  [(game) => game.place("berry"), "place's cell must be a cell, not undefined."],
  [
    (game) => game.place("berry", at(0, 0), { label: "far too long" }),
    "place's label must be text of at most 8",
  ],
  [
    (game) => game.remove(at(0.5, 0)),
    "remove's cell needs whole numbers for x and y, not 0.5 and 0.",
  ],
  [
    (game) => game.grow(1, 1),
    "grow's snake must be its index in position.snakes, from 0 to 0, not 1.",
  ],
  [(game) => game.score(0, NaN), "score's points must be a whole number"],
  [(game) => game.steer(0, "north"), `steer's direction must be "up"`],
  [(game) => game.random(0), "random's count must be a whole number from 1"],
  [(game) => game.setTickMs(0), "setTickMs's time must be a whole number from 1 to 10000"],
  [(game) => game.say("a".repeat(121)), "say's text must be text of at most 120 characters"],
  [(game) => game.end([1]), "end's winners[0] must be a whole number from 0 to 0"],
  [(game) => (game.memory = []), "memory must be an object, not a list of 0."],
  [(game) => (game.memory.text = "a".repeat(70_000)), "memory may hold 65536 characters"],
  [(game) => Array.from({ length: 1001 }, () => game.score(0, 1)), "at most 1000 actions"],
])("a wrong action ends the game with its cause: %#", (afterStep, cause) => {
  const position = play(gameWith({ afterStep }), "rr").position();
  expect(position).toMatchObject({ turn: 1, over: true, winners: [] });
  expect(position.twistFailure.message).toMatch(/^Test: /);
  expect(position.twistFailure.message).toContain(cause);
});
