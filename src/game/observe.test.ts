import { describe, expect, test } from "vitest";
import { drawnIn, play } from "../../test/support/picture.ts";
import { createGame } from "../index.ts";

const SYMBOLS = {
  wall: "#",
  snake: "s",
  self: "o",
  hazard: "!",
  portal: "@",
  food: "*",
  boost: "+",
  empty: ".",
};

function rowsSeen(game) {
  const { cells, width } = game.observe(0).view;
  const symbols = cells.map(({ kind }) => SYMBOLS[kind]).join("");
  return symbols.match(new RegExp(`.{${width}}`, "g"));
}

const BUSY = `
  . . . . . .
  . . ! . . .
  > A # * . ?
  . + . . . .
  . > B . . .`;

describe("the view", () => {
  test("turns with the snake, from the far row to the head's, and sees past walls", () => {
    expect(rowsSeen(drawnIn("classic")(BUSY))).toEqual([
      "#####",
      "..@..",
      ".....",
      "..*..",
      ".!#.s",
      "..o+s",
    ]);
  });

  test("has 30 cells: 22 is straight ahead and 27 is the head", () => {
    const { view } = drawnIn("brainy")(BUSY).observe(0);
    expect(view).toMatchObject({
      width: 5,
      depth: 5,
      ahead: "wall",
      left: "empty",
      right: "boost",
    });
    expect([view.cells.length, view.cells[22], view.cells[27]]).toEqual([
      30,
      { x: 2, y: 2, kind: "wall" },
      { x: 1, y: 2, kind: "self" },
    ]);
  });

  test("is as wide and deep as Brainy's options say", () => {
    const game = drawnIn("brainy")(BUSY, { viewWidth: 3, viewDepth: 1 });
    expect(rowsSeen(game)).toEqual(["!#.", ".o+"]);
  });

  test.each([
    ["solid", { x: 4, y: 3, kind: "wall" }],
    ["portal", { x: 4, y: 3, kind: "portal" }],
    ["wrap", { x: 0, y: 3, kind: "food" }],
  ])("beyond a %s edge shows %j", (edges, cell) => {
    const game = drawnIn("classic")(`* . > A${"\n. . . .".repeat(3)}`, { edges });
    expect(game.observe(0).view.cells[22]).toEqual(cell);
  });

  test("shows another snake before one's own, and none that is dead", () => {
    const game = play(drawnIn("brainy")(`> > A . B < <${"\n. . . . . . .".repeat(3)}`), "r", "l");
    expect(game.observe(0).view.cells[27].kind).toBe("snake");
    const dead = drawnIn("classic")(BUSY, {}, { snakes: [{}, { alive: false }] });
    expect(rowsSeen(dead).join("")).not.toContain("s");
  });
});

test("a bot is told the game, its own snake and the board, but never the seed", () => {
  const seed = "c0ffee".padEnd(32, "7");
  const game = play(
    createGame({ mode: "classic", seed, players: 2, options: { maxTurns: 9 } }),
    "r",
    "l",
  );
  const { body } = game.position().snakes[1];
  expect(game.observe(1)).toMatchObject({
    ...{
      mode: "classic",
      turn: 1,
      turnsLeft: 8,
      width: 17,
      height: 15,
      edges: "solid",
      timeoutMs: null,
    },
    options: { maxTurns: 9, tickMs: 135 },
    you: {
      seat: 1,
      body,
      head: body[0],
      tail: body.at(-1),
      length: body.length,
      hitWall: false,
      bitten: false,
    },
    board: game.position(),
  });
  expect(JSON.stringify(game.observe(1))).not.toMatch(/c0ffee|seed|random/);
  expect(createGame({ mode: "classic", seed }).observe(0).turnsLeft).toBeNull();
});
