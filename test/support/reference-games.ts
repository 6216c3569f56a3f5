import fc from "fast-check";
import { afterAll } from "vitest";
import { createGame } from "../../src/index.ts";
import { allAbout } from "./all-about.ts";
import { drive, forager } from "./move-choosers.ts";

/**
 * Makes a function that gives the steps of a forager's game. The properties of one suite draw the
 * same setups from their seed, so each game is played once for all of them.
 */
export function referenceGames(maxSteps: number) {
  const games = new Map();
  afterAll(() => games.clear());
  return (setup, style: number) => {
    const key = fc.stringify([setup, style]);
    if (!games.has(key)) {
      const game = createGame(setup);
      const steps = [];
      drive(game, forager(style), maxSteps, (step) => {
        const [events, nextTurn] = [game.events(), game.observe(0)];
        steps.push({ ...step, events, nextTurn, told: allAbout(game) });
      });
      games.set(key, steps);
    }
    return games.get(key);
  };
}
