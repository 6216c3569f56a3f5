import { describe, expect, test } from "vitest";
import {
  causesOf,
  drawnIn,
  eventTypesOf,
  expectPicture,
  headOf,
  lengthsOf,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";

const brainy = drawnIn("brainy");
const ghostTurnsOf = (game) => game.position().snakes.map(({ ghostTurns }) => ghostTurns);

const BY_THE_WALL = `
  > > > A * .
  . . . # . .
  . . . . . .
  . . . . . .`;
const CROSSING = `
  . . . . . .
  > > > > B .
  . . A . . .
  > > ^ . . .`;
const LOOP = `
  . . . . .
  . . A < .
  > > > ^ .
  . . . . .`;

describe("commands", () => {
  test.each([["left"], [null], ["north"]])(
    "%s confuses: the snake stays put and loses 1",
    (move) => {
      const game = brainy(BY_THE_WALL);
      game.step([move]);
      expectPicture(game, BY_THE_WALL.replace(">", "."));
      expect(snakeOf(game)).toMatchObject({ confused: true, heading: "right", score: 3 });
      expect(game.events()).toEqual([
        { type: "confused", snake: 0, at: { x: 3, y: 3 }, points: -1 },
      ]);
      expect(snakeOf(play(game, "r")).confused).toBe(false);
    },
  );

  test.each([
    ["an edge", "u", BY_THE_WALL],
    ["a wall", "d", BY_THE_WALL],
    ["a level's hazard", "d", BY_THE_WALL.replace("#", "!")],
  ])("%s leaves it put, heading unchanged, and it loses 1", (_, move, drawing) => {
    const game = play(brainy(drawing), move);
    expectPicture(game, drawing.replace(">", "."));
    expect(game.observe(0).you).toMatchObject({ hitWall: true, confused: false, heading: "right" });
    expect(eventTypesOf(game)).toEqual(["bumped"]);
    expect(play(game, "r").observe(0).you.hitWall).toBe(false);
  });
});

describe("contact", () => {
  test("a head on a point takes it, and keeps the tail cell that it just left", () => {
    expectPicture(play(brainy(BY_THE_WALL), "r"), BY_THE_WALL.replace("A *", "> A"));
  });

  test("a head on another snake bites: it gains 1 and is a ghost, and the other loses 1", () => {
    const game = play(brainy(CROSSING), "u", "r");
    expect([headOf(game), scoresIn(game), ghostTurnsOf(game)]).toEqual([
      { x: 2, y: 2 },
      [5, 4],
      [15, 0],
    ]);
    expect(game.observe(1).you).toMatchObject({ bitten: true, tail: { x: 2, y: 2 } });
    expect(eventTypesOf(game)).toEqual(["bitten", "bit"]);
  });

  test("it is judged after all have moved, so a tail that has left is not bitten", () => {
    const game = brainy(CROSSING.replace("> > > > B", ". . > > B"));
    expect(lengthsOf(play(game, "u", "r"))).toEqual([4, 3]);
  });

  test.each([
    ["meet", "> > A . B < <"],
    ["swap cells", "> > A B < < ."],
  ])("heads that %s bite each other, and gains and losses cancel", (_, row) => {
    const game = play(brainy(`${row}${"\n. . . . . . .".repeat(3)}`), "r", "l");
    expect([lengthsOf(game), ghostTurnsOf(game)]).toEqual([
      [3, 3],
      [15, 15],
    ]);
  });

  test("one bite gains 1, however many snakes lose by it", () => {
    const drawing = `
      . . . v . . .
      . . . v . . .
      . . . B . . .
      > > A . C < <`;
    expect(lengthsOf(play(brainy(drawing, { bittenLoss: 0 }), "r", "d", "l"))).toEqual([4, 4, 4]);
    expect(lengthsOf(play(brainy(drawing), "r", "d", "l"))).toEqual([2, 2, 2]);
  });

  test("a snake that stays put bites nobody, but can be bitten", () => {
    const game = play(brainy(`> > A B < < <${"\n. . . . . . .".repeat(3)}`), "r", "-");
    expect([lengthsOf(game), ghostTurnsOf(game)]).toEqual([
      [4, 2],
      [15, 0],
    ]);
  });

  test("a head on its own body loses 1 and is a ghost", () => {
    const game = play(brainy(LOOP), "d");
    expect([lengthsOf(game), ghostTurnsOf(game), eventTypesOf(game)]).toEqual([
      [5],
      [15],
      ["bit-self"],
    ]);
  });

  test("a bite comes before a self-bite, and both before a point", () => {
    const position = { food: [{ x: 2, y: 1 }] };
    expect(play(brainy(LOOP, {}, { position }), "d").position().food).toHaveLength(1);
    const crossed = LOOP.replace(/\. \. \. \. \.$/, ". . B < <");
    const game = play(brainy(crossed, { bittenLoss: 0 }, { position }), "d", "u");
    expect([lengthsOf(game), game.position().food.length]).toEqual([[7, 4], 1]);
  });

  test("bittenLoss, selfBiteLoss and ghostTurns are options", () => {
    const game = play(brainy(CROSSING, { bittenLoss: 3, ghostTurns: 2 }), "u", "r");
    expect([lengthsOf(game), ghostTurnsOf(game)]).toEqual([
      [5, 2],
      [2, 0],
    ]);
    expect(lengthsOf(play(brainy(LOOP, { selfBiteLoss: 4 }), "d"))).toEqual([2]);
  });
});

describe("wearing out", () => {
  test.each([4, 100])("a snake that loses %i of 5 dies at once, and scores 0", (bittenLoss) => {
    const game = brainy(CROSSING, { bittenLoss });
    const { body } = snakeOf(game, 1);
    expect(causesOf(play(game, "u", "r"))).toEqual([null, "worn-out"]);
    expect(snakeOf(game, 1)).toMatchObject({ score: 0, body });
  });

  test("a dead snake can't be bitten", () => {
    const drawing = CROSSING.replace(". . . . . .", "> > > C . .");
    const game = brainy(drawing, {}, { snakes: [{}, { alive: false }] });
    expect(lengthsOf(play(game, "u", "r", "r"))).toEqual([4, 5, 4]);
  });
});

describe("a ghost", () => {
  const GHOST = { ghostTurns: 1 };

  test.each([
    ["bite", [GHOST, {}]],
    ["be bitten", [{}, GHOST]],
  ])("can't %s, even in its last turn", (_, snakes) => {
    const game = play(brainy(CROSSING, {}, { snakes }), "u", "r");
    expect([lengthsOf(game), ghostTurnsOf(game)]).toEqual([
      [4, 5],
      [0, 0],
    ]);
  });

  test("can't bite itself or take points", () => {
    expect(lengthsOf(play(brainy(LOOP, {}, { snakes: [GHOST] }), "d"))).toEqual([6]);
    expect(lengthsOf(play(brainy(BY_THE_WALL, {}, { snakes: [GHOST] }), "r"))).toEqual([4]);
  });

  test("does not shield a point that lies under it", () => {
    const more = { snakes: [{}, GHOST], position: { food: [{ x: 2, y: 2 }] } };
    expect(eventTypesOf(play(brainy(CROSSING, {}, more), "u", "r"))).toEqual(["ate"]);
  });

  test("still pays for walls and confusion", () => {
    expect(lengthsOf(play(brainy(BY_THE_WALL, {}, { snakes: [{ ghostTurns: 5 }] }), "u-"))).toEqual(
      [2],
    );
  });

  test("is one for the 15 turns after its bite", () => {
    const game = play(brainy(LOOP, { selfBiteLoss: 0 }), "d");
    const bites = Array.from("ruld".repeat(4), (move) => play(game, move).events().length);
    expect(bites).toEqual([...Array(15).fill(0), 1]);
  });
});
