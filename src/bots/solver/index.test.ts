import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFrom } from "../../../test/support/picture.ts";
import { createGame } from "../../index.ts";
import { careful } from "../careful.ts";
import { solver } from "./index.ts";

function playOut(game, bot = solver) {
  const moves = game.position().snakes.map(() => bot.start(() => 0.5));
  while (!game.over) game.step(moves.map((move, seat) => move(game.observe(seat))));
  return game.position();
}

const classic = (seed, options) => createGame({ mode: "classic", seed, options });

const even = fc.constantFrom(4, 6);
const odd = fc.constantFrom(5, 7);
const anyOptions = fc.record({
  edges: fc.constantFrom("solid", "wrap"),
  start: fc.constantFrom("fixed", "random"),
  reverse: fc.constantFrom("ignored", "fatal"),
  tailIsSolid: fc.boolean(),
  foodCount: fc.constantFrom(1, 1, 3, 20),
  foodKinds: fc.constantFrom("apples", "golden"),
  replenish: fc.constantFrom("each", "batch", "growing", "timed"),
  foodIntervalMs: fc.constant(500),
});

describe("solver", () => {
  // A longer start can wall off part of the board, and in thick food the tail never frees it.
  test.each([
    ["two even sides", even, even, fc.constantFrom(1, 2, 3)],
    ["an odd width", odd, even, fc.constant(1)],
    ["an odd height", even, odd, fc.constant(1)],
  ])("fills any empty board with %s", (_, width, height, startLength) => {
    const shapes = fc.record({ width, height, startLength });
    fc.assert(
      fc.property(fc.nat(), shapes, anyOptions, (seed, shape, options) => {
        expect(playOut(classic(seed, { ...shape, ...options })).winners).toEqual([0]);
      }),
      { numRuns: 40 },
    );
  });

  test("fills a board with two odd sides, where it may follow its tail", () => {
    fc.assert(
      fc.property(fc.nat(), odd, odd, (seed, width, height) => {
        expect(playOut(classic(seed, { width, height })).winners).toEqual([0]);
      }),
      { numRuns: 20 },
    );
  });

  test("fills 10×10 in under 1,000 steps on average", () => {
    const options = { width: 10, height: 10, startLength: 1, start: "random", tailIsSolid: true };
    const ends = Array.from({ length: 10 }, (_, seed) => playOut(classic(seed, options)));
    expect(ends.map(({ winners }) => winners)).toEqual(Array(10).fill([0]));
    expect(ends.reduce((steps, { turn }) => steps + turn, 0) / 10).toBeLessThan(1000);
  });

  test("finds its way onto the lanes from a body that lies across them", () => {
    const game = gameFrom(
      "classic",
      `. . . . . .
       . > v . . .
       . . > v . .
       . A < < . .
       . . . . * .
       . . . . . .`,
    );
    expect(playOut(game).winners).toEqual([0]);
  });

  test("circles safely while there is no food", () => {
    const end = playOut(classic(1, { width: 6, height: 6, foodCount: 0, maxTurns: 200 }));
    expect(end).toMatchObject({ turn: 200, snakes: [{ alive: true }] });
  });

  test.each([
    ["walls", { mode: "classic", options: { obstacles: 3 } }],
    ["hazards", { mode: "classic", options: { hazards: 3 } }],
    ["portals", { mode: "portal" }],
    ["another snake", { mode: "classic", players: 2 }],
    ["hunger", { mode: "battlesnake", players: 1 }],
    ["a hidden board", { mode: "brainy", players: 1 }],
  ])("plays as careful does with %s", (_, { options, ...rest }) => {
    const setup = { ...rest, seed: 3, options: { ...options, maxTurns: 40 } };
    expect(playOut(createGame(setup))).toEqual(playOut(createGame(setup), careful));
  });
});
