import { describe, expect, onTestFinished, test, vi } from "vitest";
import { drive, forager } from "../../test/support/move-choosers.ts";
import { startTwisted, twistFile } from "../../test/support/twist-files.ts";
import { sour } from "../../test/support/twist-modules.ts";
import { SOUR } from "../../test/support/sandbox-twists.ts";
import { TWIST_STARTERS } from "../arena/starter-twists.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { TWIST_IDS } from "../twist-api/built-in-ids.ts";
import { TWIST_SOURCES } from "../twists/sources.ts";
import { BudgetStore } from "./budget-store.ts";
import { FUEL_PER_UNIT, TWIST_WORK } from "./limits.ts";

/** Small and crowded, so that much happens in a few steps. */
const SETUPS = [
  { mode: "classic", seed: 1, options: { width: 10, height: 9 } },
  { mode: "arcade", seed: 2, players: 2 },
  { mode: "blockade", seed: 3, players: 2 },
  { mode: "battlesnake", seed: 4, players: 3 },
];

/** Plays the same moves with each list of twists, and returns the events of the game. */
async function expectSameGame(setup, ...variants) {
  const [model, ...others] = await Promise.all(
    variants.map((twists) => startTwisted({ ...setup, twists })),
  );
  const driver = forager(setup.seed, 0);
  const events = [];
  for (;;) {
    for (const game of others) {
      expect(game.position()).toEqual(model.position());
      expect(game.events()).toEqual(model.events());
    }
    expect(model.position().twistFailure).toBeFalsy();
    events.push(...model.events());
    if (model.over || model.turn === 150) return events;
    const moves = driver(model);
    for (const game of [model, ...others]) game.step(moves);
  }
}

async function eventsOfSameGames(...variants) {
  const events = [];
  for (const setup of SETUPS) events.push(...(await expectSameGame(setup, ...variants)));
  return events.map(({ type }) => type);
}

const filesOf = (sources) =>
  Promise.all(
    Object.entries(sources).map(async ([ending, text]) => [
      await twistFile(`twist.${ending}`, text),
    ]),
  );

test("Sour is the same game as a module, a TypeScript file and a Python file", async () => {
  expect(await eventsOfSameGames([sour], ...(await filesOf(SOUR)))).toContain("touched");
});

test("the starters are the same game in every language", async () => {
  expect(await eventsOfSameGames(...(await filesOf(TWIST_STARTERS)))).toContain("touched");
});

describe("a built-in twist's file, run in the sandbox", () => {
  test.each(TWIST_IDS)("gives the same game as %s", async (id) => {
    const file = await twistFile(`${id}.ts`, TWIST_SOURCES[id]);
    expect((await eventsOfSameGames([id], [file])).join()).toMatch(/ate|touched/);
  });

  test.each(TWIST_IDS)("needs under half of its work as %s on the largest board", async (id) => {
    const options = { width: MAX_SIDE, height: MAX_SIDE, foodCount: 200, startLength: 100 };
    const twists = [await twistFile(`${id}.ts`, TWIST_SOURCES[id])];
    // A store that is never topped up shows all that has been spent.
    const topUp = vi.spyOn(BudgetStore.prototype, "topUp").mockReturnValue();
    onTestFinished(() => topUp.mockRestore());
    const game = await startTwisted({ mode: "classic", seed: 1, players: 4, options, twists });
    drive(game, forager(1, 0), 40);
    expect([game.turn, game.twistFailure]).toEqual([40, null]);
    const spent = TWIST_WORK.storeUnits - topUp.mock.contexts[0].fuel / FUEL_PER_UNIT;
    expect(spent).toBeLessThan((game.turn * TWIST_WORK.hookUnits) / 2);
  });
});
