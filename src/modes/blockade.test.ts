import { expect, test } from "vitest";
import {
  causesOf,
  expectPicture,
  gameFrom,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";
import { createGame } from "../index.ts";

const blockade = (drawing, options = {}) => gameFrom("blockade", drawing, { options });
const DUEL = `
  . . . . B
  . . . . .
  . . . . .
  A . . . .`;

test("it opens on 32×24 at 100 ms, with two lone heads and no food", () => {
  expect(createGame({ mode: "blockade", seed: 1 }).position()).toMatchObject({
    width: 32,
    height: 24,
    tickMs: 100,
    food: [],
    snakes: [
      { body: [{ x: 8, y: 6 }], heading: "right" },
      { body: [{ x: 23, y: 17 }], heading: "left" },
    ],
  });
});

test("four starts are mirror images", () => {
  const options = { width: 8, height: 5 };
  expectPicture(
    createGame({ mode: "blockade", seed: 1, players: 4, options }),
    `
    . . . . . . . .
    . . C . . B . .
    . . . . . . . .
    . . A . . D . .
    . . . . . . . .`,
  );
});

test("the tail never moves, no food comes, and the score is the steps survived", () => {
  const game = play(blockade(DUEL), "rru", "lld");
  expectPicture(
    game,
    `
    . . v < <
    . . B . .
    . . A . .
    > > ^ . .`,
  );
  expect(scoresIn(game)).toEqual([3, 3]);
});

test("the very end of a trail is solid too", () => {
  expect(causesOf(play(blockade(DUEL), "ruld", "llll"))).toEqual(["self", null]);
});

test("the last one alive wins", () => {
  const game = play(blockade(DUEL), "rd", "ll");
  expect(game.position()).toMatchObject({ over: true, winners: [1] });
  expect(scoresIn(game)).toEqual([1, 2]);
});

test("none alive is a draw", () => {
  expect(play(blockade(DUEL), "d", "u").position()).toMatchObject({ over: true, winners: [] });
});

test("a trail stays after its snake's death", () => {
  const game = play(blockade(DUEL.replace("A . .", "A . C")), "r", "l", "d");
  expect(game.over).toBe(false);
  expect(game.safeMoves(0)).toEqual(["up"]);
  expect(snakeOf(play(game, "r", "l")).death).toEqual({ cause: "snake", by: 2 });
});

test("at a turn limit the living share the win", () => {
  expect(play(blockade(DUEL, { maxTurns: 1 }), "r", "l").position().winners).toEqual([0, 1]);
});
