import { describe, expect, test } from "vitest";
import { drawnIn, play } from "../../test/support/picture.ts";

const classic = drawnIn("classic");

const DUEL = `
  > A * . .
  . . . . .
  . . . . .
  > B . . .`;
const ALONE = DUEL.replace("> B", ". .");

describe("a full board", () => {
  const NEARLY_FULL = `
    > > > v
    ^ v < <
    ^ > > v
    ^ * A <`;

  test("wins, and ends the game", () => {
    const game = play(classic(NEARLY_FULL, { foodCount: 1 }), "l");
    expect(game.position()).toMatchObject({ over: true, winners: [0], food: [] });
  });

  test("need not cover walls, hazards or floor that is out of reach", () => {
    const game = classic(`
      > > v #
      * A < !
      # # # #
      . . . .`);
    expect(play(game, "l").position().winners).toEqual([0]);
  });

  test("is not had by stacking segments", () => {
    const game = classic(`
      > A $ .
      # # # #
      . . . .
      . . . .`);
    expect(play(game, "r").over).toBe(false);
    expect(play(game, "r").position().winners).toEqual([0]);
  });

  test("is not had with segments that lie behind a one-way portal", () => {
    const body = [
      [0, 0],
      [2, 3],
      [1, 3],
      [0, 3],
      [0, 3],
    ].map(([x, y]) => ({ x, y }));
    const drawing = `
      . . A P
      # # # #
      # # # #
      p . . .`;
    const game = classic(drawing, {}, { snakes: [{ body, heading: "right" }] });
    expect(play(game, "rr").over).toBe(false);
    expect(play(game, "r").position().winners).toEqual([0]);
  });
});

describe("other endings", () => {
  test("a lone player who dies has not won", () => {
    expect(play(classic(ALONE), "ru").position()).toMatchObject({ over: true, winners: [] });
  });

  test("play goes on while anybody lives, and the best score wins, dead or alive", () => {
    const game = play(classic(DUEL), "ru", "rr");
    expect(game.over).toBe(false);
    expect(play(game, "-", "d").position()).toMatchObject({ over: true, winners: [0] });
  });

  test("equal scores share the win", () => {
    expect(play(classic(DUEL), "u", "d").position().winners).toEqual([0, 1]);
  });

  test("maxTurns ends the game, and a lone player has not won", () => {
    const game = classic(ALONE, { maxTurns: 2 });
    expect(play(game, "r").over).toBe(false);
    expect(play(game, "r").position()).toMatchObject({ over: true, winners: [] });
    expect(play(classic(DUEL, { maxTurns: 1 }), "r", "r").position().winners).toEqual([0]);
  });

  test("stallTurns counts from the last meal", () => {
    const game = classic(ALONE, { stallTurns: 3 });
    expect(play(game, "rrr").over).toBe(false);
    expect(play(game, "d").over).toBe(true);
  });

  test("both limits are off by default", () => {
    expect(play(classic(ALONE), "dlur".repeat(2000)).position()).toMatchObject({
      over: false,
      turn: 8000,
    });
  });

  test("a step does nothing once the game is over", () => {
    const game = play(classic(ALONE), "u");
    const end = [game.position(), game.events()];
    expect([play(game, "rr").position(), game.events()]).toEqual(end);
  });
});
