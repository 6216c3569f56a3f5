import { describe, expect, test } from "vitest";
import { circler, drive } from "../../test/support/move-choosers.ts";
import {
  eventTypesOf,
  expectPicture,
  gameFrom,
  headOf,
  lengthsOf,
  overSeeds,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";
import { createBuiltInBot } from "../arena/built-in-bot.ts";
import { distance } from "../engine/directions.ts";
import { createGame, restoreGame } from "../index.ts";

const at = (x, y) => ({ x, y });
const itemsOf = (game, kind) => game.position().items.filter((item) => item.kind === kind);
const cellsOf = (things) => things.map(({ x, y }) => at(x, y));
const foodOf = (game) => cellsOf(game.position().food);

/** No food comes of its own accord. */
const drawn = (twist, drawing, { options, ...more } = {}) =>
  gameFrom("classic", drawing, { twists: [twist], options: { foodCount: 0, ...options }, ...more });

/** The game with some of its position changed, and without the twists' `start`. */
function edited(game, changes) {
  const saved = game.save();
  return restoreGame({
    ...saved,
    setup: { ...saved.setup, position: { ...saved.setup.position, ...changes } },
  });
}

/** A drawn game that has these items and no others. */
const withItems = (twist, items, drawing, more) => edited(drawn(twist, drawing, more), { items });

/** Lets `careful` play every seat, and shows each step to `watch`. */
function played(setup, steps, watch) {
  const game = createGame({ mode: "classic", seed: 1, ...setup });
  const bots = overSeeds(setup.players ?? 1, (seat) => createBuiltInBot("careful", 1, seat));
  const driver = () => bots.map((bot, seat) => bot.answer(game.observe(seat)).move);
  return drive(game, driver, steps, watch);
}

const OPEN = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  > > A . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .`;

test.each(["walls", "warp", "flip", "runaway", "magnet"])(
  "%s brings apples to Blockade",
  (twist) => {
    const game = createGame({ mode: "blockade", seed: 1, players: 2, twists: [twist] });
    expect(foodOf(game)).toHaveLength(2);
  },
);

describe("walls", () => {
  test("come with every second meal, up to one for 16 cells", () => {
    const game = played({ twists: ["walls"] }, 500, ({ after: { walls, snakes } }) => {
      expect(walls.length).toBeLessThanOrEqual(Math.min(16, Math.floor(snakes[0].score / 2)));
      if (snakes[0].score <= 16) expect(walls).toHaveLength(Math.floor(snakes[0].score / 2));
    });
    expect(scoresIn(game)[0]).toBeGreaterThan(34);
  });

  test("have two cells between them", () => {
    const { walls } = played({ twists: ["walls"] }, 400).position();
    const gaps = walls.flatMap((a, index) =>
      walls.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
    );
    expect(Math.min(...gaps)).toBe(3);
  });
});

describe("warp", () => {
  test("a single fruit gets a twin", () => {
    const [one, twin, ...others] = foodOf(
      createGame({ mode: "classic", seed: 1, twists: ["warp"] }),
    );
    expect([distance(one, twin) >= 6, others]).toEqual([true, []]);
  });

  test("the head comes out at the other fruit, is turned from the wall, and has a pause", () => {
    const game = drawn(
      "warp",
      `. . . . . . *
       . . . . . . .
       > > A * . . .
       . . . . . . .`,
    );
    play(game, "r");
    expect(game.position()).toMatchObject({ tickMs: 535, pauseMs: 400, food: [] });
    expectPicture(
      play(game, "r"),
      `. . . . . . v
       . . . . . . A
       . > o . . . .
       . . . . . . .`,
    );
    expect([scoresIn(game), game.position().tickMs]).toEqual([[1], 135]);
  });

  test.each([
    [
      "in a pocket",
      `. . . . # . *
       . . . . # . .
       > > A * . # #
       . . . . . . .`,
    ],
    [
      "near a rival",
      `. . . . . . *
       . . . . . . .
       > > A * . . .
       . . . . . B <`,
    ],
  ])("nobody comes out %s", (_, drawing) => {
    const game = play(drawn("warp", drawing), "r", "u");
    expect([headOf(game), scoresIn(game)[0]]).toEqual([at(3, 1), 1]);
  });
});

describe("flip", () => {
  test("a meal makes the tail the head, and a key pressed for the old head is ignored", () => {
    const game = drawn(
      "flip",
      `. . . . . . . .
       . . . > > A * .
       # # # # # # # #
       . . . . . . . .`,
    );
    expectPicture(
      play(game, "rd"),
      `. . . . . . . .
       . . A < < < . .
       # # # # # # # #
       . . . . . . . .`,
    );
  });

  test("a snake whose tail is shut in stays as it is", () => {
    const game = drawn(
      "flip",
      `# # . . . .
       > > A * . .
       # # . . . .
       . . . . . .`,
    );
    expect([headOf(play(game, "r")), eventTypesOf(game)]).toEqual([at(3, 2), ["ate"]]);
  });
});

describe("runaway", () => {
  test("fruit rolls diagonally at every second step, and bounces off the edges", () => {
    const game = edited(drawn("runaway", OPEN, { options: { edges: "solid" } }), {
      snakes: [{ body: [at(0, 0)], heading: "up" }],
      food: [at(8, 6)],
    });
    const path = Array.from("urdl", (move) => foodOf(play(game, move))[0]);
    expect(path).toEqual([at(7, 5), at(7, 5), at(6, 4), at(6, 4)]);
  });

  test("it freezes within two steps of a head", () => {
    const game = edited(drawn("runaway", OPEN), { food: [at(4, 3)] });
    expect(scoresIn(play(game, "rr"))).toEqual([1]);
  });
});

describe("keys", () => {
  test("a key opens its own chest, which held the fruit", () => {
    const items = [
      { ...at(3, 3), kind: "key", to: at(6, 3) },
      { ...at(6, 3), kind: "chest" },
      { ...at(0, 0), kind: "key", to: at(6, 1) },
      { ...at(6, 1), kind: "chest" },
    ];
    const game = play(withItems("keys", items, OPEN), "r");
    expect([foodOf(game), cellsOf(itemsOf(game, "chest"))]).toEqual([[at(6, 3)], [at(6, 1)]]);
    expect(scoresIn(play(game, "rrr"))).toEqual([1]);
  });

  test("a chest is solid", () => {
    const game = play(withItems("keys", [{ ...at(3, 3), kind: "chest" }], OPEN), "r");
    expect(snakeOf(game).death.reason).toBe("hit the chest");
  });
});

describe.each([
  ["keys", "key"],
  ["crates", "crate"],
])("%s", (twist, lock) => {
  test("keeps as much fruit about as the mode asks for, all of it locked at first", () => {
    const setup = { twists: [twist], options: { foodCount: 3 } };
    expect(foodOf(played(setup, 0))).toEqual([]);
    const game = played(setup, 200, ({ after: { food, items } }) => {
      expect(food.length + items.filter(({ kind }) => kind === lock).length).toBe(3);
    });
    expect(scoresIn(game)[0]).toBeGreaterThan(5);
  });

  test("gives up all its fruit once a snake is hungry", () => {
    const game = createGame({ mode: "battlesnake", seed: 1, players: 1, twists: [twist] });
    drive(game, circler, 65);
    expect([snakeOf(game).health, itemsOf(game, lock).length > 0]).toEqual([35, true]);
    drive(game, circler, 1);
    expect([game.position().items, foodOf(game).length > 0]).toEqual([[], true]);
  });
});

describe("crates", () => {
  const crateAndMark = (crate, mark) => [
    { ...crate, kind: "crate" },
    { ...mark, kind: "mark" },
  ];

  test("a head pushes a crate, which breaks open on a mark", () => {
    const game = play(withItems("crates", crateAndMark(at(3, 3), at(5, 3)), OPEN), "r");
    expect(cellsOf(itemsOf(game, "crate"))).toEqual([at(4, 3)]);
    expect([foodOf(play(game, "r")), game.position().items]).toEqual([[at(5, 3)], []]);
    expect(scoresIn(play(game, "r"))).toEqual([1]);
  });

  test("one that would come up against an edge is set out again, and the snake goes on", () => {
    const game = play(withItems("crates", crateAndMark(at(2, 5), at(6, 1)), OPEN), "uu");
    const [crate] = itemsOf(game, "crate");
    expect([snakeOf(game).alive, itemsOf(game, "mark").length]).toEqual([true, 1]);
    expect(distance(crate, headOf(game))).toBeGreaterThanOrEqual(3);
  });
});

describe("poison", () => {
  const eating = (mode, length, score) => {
    const body = [at(2, 3), ...Array(length - 1).fill(at(1, 3))];
    const game = gameFrom(mode, OPEN, { twists: ["poison"], options: { foodCount: 0 } });
    const changes = { snakes: [{ body, score }], items: [{ ...at(3, 3), kind: "toadstool" }] };
    return play(edited(game, changes), "r");
  };

  test.each([
    ["classic", 12, 20, 9, 15],
    ["classic", 2, 1, 2, 0],
    ["classic", 3, 0, 2, 0],
    ["brainy", 12, 12, 9, 9],
  ])(
    "in %s a snake of %i with %i points is left with %i and %i",
    (mode, length, score, ...left) => {
      const game = eating(mode, length, score);
      expect([...lengthsOf(game), ...scoresIn(game), snakeOf(game).alive]).toEqual([...left, true]);
      expect(cellsOf(itemsOf(game, "toadstool"))).not.toContainEqual(at(3, 3));
    },
  );

  test("none stands where a snake would have to eat it to get by", () => {
    const drawing = `
      . . . . . . . # . . . .
      . . . . . . . # . . . .
      > A . . . . . . . . . .
      . . . . . . . # . . . .
      . . . . . . . # . . . .`;
    const games = overSeeds(60, (seed) => drawn("poison", drawing, { seed }));
    const cells = cellsOf(games.flatMap((game) => itemsOf(game, "toadstool")));
    expect(cells.length).toBeGreaterThan(60);
    expect(cells.filter((cell) => distance(cell, at(7, 2)) <= 1)).toEqual([]);
  });

  test("there is a toadstool for every 40 cells", () => {
    expect(itemsOf(played({ twists: ["poison"] }, 0), "toadstool")).toHaveLength(7);
  });
});

describe("statues", () => {
  test("a meal leaves the body in stone once the head is 5 steps off, which crumbles tail first", () => {
    const game = drawn(
      "statues",
      `. . . . . . . . . . . . .
       . . . . . . . . . . . . .
       . . > A * . . . . . . . .
       . . . . . . . . . . . . .
       . . . . . . . . . . . . .`,
    );
    const stones = () => itemsOf(game, "statue").map(({ x }) => x);
    expect([play(game, "rrr").turn, stones()]).toEqual([3, []]);
    expect([play(game, "r").turn, stones()]).toEqual([4, [2]]);
    expect([play(game, "rrr").turn, stones()]).toEqual([7, [2, 3, 4]]);
    expect([drive(game, circler, 42).turn, stones()]).toEqual([49, [2, 3, 4]]);
    expect([drive(game, circler, 1).turn, stones()]).toEqual([50, [3, 4]]);
    expect([drive(game, circler, 2).turn, stones()]).toEqual([52, []]);
  });

  test("no stone closes a corridor", () => {
    const game = drawn(
      "statues",
      `# # # # # # . . . . . . .
       . . > A * . . . . . . . .
       # # # # # # . . . . . . .
       . . . . . . . . . . . . .`,
    );
    expect(play(game, "rrrrrrrr").position().items).toEqual([]);
  });
});

describe("mines", () => {
  const lastCount = [
    { ...at(5, 5), kind: "mine", label: "1" },
    { ...at(5, 3), kind: "danger ring" },
    { ...at(4, 4), kind: "danger ring" },
  ];

  test("a mine counts down from 9, once in 3 steps, inside its rings", () => {
    const game = createGame({ mode: "classic", seed: 1, twists: ["mines"] });
    const [mine] = itemsOf(game, "mine");
    const rings = itemsOf(game, "danger ring");
    expect(Math.max(...rings.map((ring) => distance(ring, mine)))).toBe(2);
    const shown = overSeeds(9, () => {
      const item = game.position().items.find((one) => distance(one, mine) === 0);
      drive(game, circler, 3);
      return item.label;
    });
    expect(shown.join("")).toBe("987654321");
    expect(cellsOf(itemsOf(game, "flame"))).toEqual(cellsOf([mine, ...rings]));
  });

  test("the blast kills a head on a ring", () => {
    const game = play(withItems("mines", lastCount, OPEN), "rrr");
    expect(snakeOf(game).death).toMatchObject({ cause: "twist", reason: "was blown up by a mine" });
  });

  test.each([
    [
      "a body on a ring",
      [
        { ...at(4, 3), kind: "danger ring" },
        { ...at(4, 5), kind: "mine", label: "1" },
      ],
      "rrr",
    ],
    ["a head on a cell that showed no ring", lastCount.toSpliced(1, 1), "rrr"],
    ["a head in the flames", lastCount, "rrdrul"],
  ])("it spares %s", (_, items, moves) => {
    expect(snakeOf(play(withItems("mines", items, OPEN), moves)).alive).toBe(true);
  });
});

test("lantern: the light shrinks from 8 cells to 4, and a meal makes it flare", () => {
  const game = edited(drawn("lantern", OPEN), { food: [at(4, 3)] });
  const lights = overSeeds(16, () => drive(game, circler, 1).position().light);
  expect(lights.join("")).toBe("8877766655544444");
  expect(play(game, "rr").position().light).toBe(8);
});

describe("arrows", () => {
  const arrow = (direction) => [{ ...at(3, 3), kind: `${direction} arrow` }];

  test("an arrow makes the next move, and then goes elsewhere", () => {
    const game = play(withItems("arrows", arrow("up"), OPEN), "rd");
    expect(headOf(game)).toEqual(at(3, 4));
    expect(cellsOf(game.position().items)).not.toContainEqual(at(3, 3));
    expect(game.position().items.length).toBeGreaterThan(0);
  });

  test.each([
    ["the neck", "left", []],
    ["a wall", "up", [at(3, 4)]],
    ["a pocket", "up", [at(2, 4), at(3, 5), at(4, 4)]],
  ])("one that points at %s does nothing", (_, direction, walls) => {
    const game = edited(drawn("arrows", OPEN), { items: arrow(direction), walls });
    expect(headOf(play(game, "rd"))).toEqual(at(3, 2));
  });
});

describe("magnet", () => {
  test("fruit within 4 cells of where the head is going comes a cell nearer", () => {
    const game = drawn(
      "magnet",
      `. . . * . . . . .
       . . . . . . . . .
       . . . . . . . . .
       . . . . . . . . .
       > > A . . . . . *`,
    );
    expectPicture(
      play(game, "r"),
      `. . . . . . . . .
       . . . * . . . . .
       . . . . . . . . .
       . . . . . . . . .
       . > > A . . . . *`,
    );
  });

  test("it stays between two equal pulls, and behind a wall", () => {
    const game = drawn(
      "magnet",
      `. . * . . . . . .
       . . # . . . . . .
       . . . . . . . . .
       > A . . * . . B <`,
    );
    expect(foodOf(play(game, "r", "l"))).toEqual([at(4, 0), at(2, 3)]);
  });
});
