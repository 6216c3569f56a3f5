import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, forager } from "../../test/support/move-choosers.ts";
import { gameFrom, play } from "../../test/support/picture.ts";
import { fits, SETUP_FAMILIES } from "../../test/support/setups.ts";
import { goalsIn, watchFairness } from "../../test/support/twist-fairness.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { createGame } from "../index.ts";
import { MODES } from "../modes/index.ts";
import { TWIST_IDS } from "../twist-api/built-in-ids.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 2026);

/** Plays a game in which no twist may fail, bring danger without warning or cut off food. */
function playFairly(setup, steps, watch) {
  const game = createGame(setup);
  const unfairness = watchFairness(game);
  drive(game, forager(SEED, 0), steps, (step) => {
    expect([step.after.twistFailure, unfairness()]).toEqual([null, []]);
    watch?.(step);
  });
  expect(game.position().twistFailure).toBeNull();
}

test.each(SETUP_FAMILIES)("random mixes are fair in $family", ({ setups, runs }) => {
  const mixes = fc.shuffledSubarray([...TWIST_IDS], { minLength: 1 });
  const property = fc.property(setups, mixes, (setup, twists) =>
    playFairly({ ...setup, twists }, 150),
  );
  fc.assert(property, { seed: SEED, numRuns: runs });
});

test.each(TWIST_IDS)("%s is fair at a full table in every mode", (twist) => {
  for (const { id, players } of MODES) {
    playFairly({ mode: id, seed: SEED, players: players.max, twists: [twist] }, 60);
  }
});

test.each(TWIST_IDS)("with %s, there is never more than a step without food to go for", (twist) => {
  for (const edges of ["solid", "wrap", "portal"]) {
    const setup = { mode: "classic", seed: SEED, options: { edges }, twists: [twist] };
    playFairly(setup, 300, ({ before, after }) => {
      expect([...goalsIn(before), ...goalsIn(after)]).not.toEqual([]);
    });
  }
});

test.each([
  [4, 4, 1],
  [4, 4, 1000],
  [4, MAX_SIDE, 3],
  [MAX_SIDE, MAX_SIDE, 1000],
])("all twelve play in either order on %i×%i with %i fruit", (width, height, foodCount) => {
  for (const twists of [TWIST_IDS, TWIST_IDS.toReversed()]) {
    const options = { width, height, foodCount, startLength: 2, edges: "wrap" };
    const setup = { mode: "classic", seed: SEED, options, twists };
    expect(fits(setup)).toBe(true);
    playFairly(setup, 20);
  }
});

describe("these tests notice", () => {
  const rock = (x, y) => (game) => game.place("rock", { x, y });
  test.each([
    ["rock appeared at 3,2, near a head", rock(3, 2), "r"],
    ["apple at 8,0 is out of reach, or in a dead end", rock(8, 1), "r"],
    ["snake 0 had 0 steps' warning", (game) => game.kill(0, "had bad luck"), "r"],
    ["snake 0 was steered to its death (wall)", (game) => game.steer(0, "down"), "rr"],
  ])("that %s", (fault, afterStep, moves) => {
    const game = gameFrom(
      "classic",
      `. . . . . . . . .
       . . . . . . . . .
       . . . . . . . . .
       > A . . . . . . *`,
      { twists: [{ items: { rock: { solid: true } }, afterStep }] },
    );
    const unfairness = watchFairness(game);
    const faults = Array.from(moves).flatMap((move) => play(game, move) && unfairness());
    expect(faults).toEqual([`turn ${moves.length}: ${fault}`]);
  });
});
