import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { keysOf } from "../../test/support/floor.ts";
import { mixes, modeOf, registerMode } from "../../test/support/mixed-modes.ts";
import { circler, drive, forager } from "../../test/support/move-choosers.ts";
import { play } from "../../test/support/picture.ts";
import { fits, PLAYGROUND } from "../../test/support/setups.ts";
import { createGame, restoreGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";
import { checkTurn } from "./check-turn.ts";
import { gameFromTurn } from "./from-turn.ts";

const STEPS = 40;
const RUNS = Number(process.env.MIX_RUNS ?? 40);

let unregister;
afterEach(() => unregister?.());

const setups = fc.record({
  mode: fc.constant("mixed"),
  seed: fc.nat(),
  players: fc.integer({ min: 1, max: 4 }),
  levels: fc.constantFrom(undefined, undefined, undefined, [PLAYGROUND]),
});

const always = (title, check) =>
  test(title, () => {
    const property = fc.property(mixes, setups, (mix, setup) => {
      unregister = registerMode(modeOf(mix));
      fc.pre(fits(setup));
      check(createGame(setup), forager(setup.seed), mix);
    });
    fc.assert(property, { seed: 2026, numRuns: RUNS });
  });

const told = (game) => JSON.stringify([game.events(), game.safeMoves(0), game.observe(0)]);

describe("under any mix of rules", () => {
  always("saving and restoring at every step changes nothing", (game, driver) => {
    const throughJson = (one) => restoreGame(JSON.parse(JSON.stringify(one.save())));
    let restored = throughJson(game);
    drive(game, driver, STEPS, ({ moves }) => {
      restored.step(moves);
      expect(told(restored)).toBe(told(game));
      restored = throughJson(restored);
    });
  });

  always("a clone and its original leave each other alone", (game, driver) => {
    let twin = restoreGame(game.save());
    drive(game, driver, STEPS, ({ moves }) => {
      const original = twin;
      twin = original.clone();
      drive(original, circler, 2);
      twin.step(moves);
      drive(game.clone(), circler, 2);
      expect(told(twin)).toBe(told(game));
    });
  });

  always("a simulation starts from all that the turn shows", (game, driver) => {
    drive(game, driver, STEPS / 2);
    const turn = checkTurn(game.observe(0));
    expect(gameFromTurn(turn, turn.board, 1).position()).toEqual(game.position());
  });

  always("nothing lives or lies where it can't", (game, driver, { traits, move }) => {
    drive(game, driver, STEPS, ({ after }) => {
      const solid = keysOf([
        ...after.walls,
        ...after.portals.filter(({ kind }) => kind !== "exit"),
        ...(traits.hazardsKill ? after.hazards : []),
      ]);
      const living = after.snakes.filter(({ alive }) => alive);
      const bodies = living.flatMap(({ body }) => body);
      const onFloor = [...bodies, ...after.food, ...after.boosts, ...after.items];
      expect(onFloor.filter((cell) => solid.has(cellKey(cell)))).toEqual([]);
      expect(bodies.filter((cell) => keysOf(after.items).has(cellKey(cell)))).toEqual([]);
      if (move !== "bite") {
        expect(keysOf(living.map(({ body }) => body[0])).size).toBe(living.length);
      }
      for (const { role, health } of after.snakes) {
        if (role === "enemy" || traits.fullHealth === null) expect(health).toBeNull();
        else expect(health).toBeLessThanOrEqual(traits.fullHealth);
      }
    });
  });

  always("no rule takes away the terrain that another has laid", (game, driver, { step }) => {
    fc.pre(!step.includes("churnTerrain"));
    drive(game, driver, STEPS, ({ before, after }) => {
      expect(after.walls).toEqual(before.walls);
      expect(after.hazards.slice(0, before.hazards.length)).toEqual(before.hazards);
    });
  });
});

describe("rules that met badly once", () => {
  const [base] = fc.sample(mixes, { seed: 1, numRuns: 1 });
  const start = (mix, seed = 1) => {
    const plain = { edges: "wrap", layout: "inLanes", move: "crash", hasEnemy: false };
    unregister = registerMode(modeOf({ ...base, ...plain, opening: [], step: [], ...mix }));
    return createGame({ mode: "mixed", seed });
  };

  test("obstacles and barriers share a board, in either order", () => {
    const wallsWith = (...opening) => start({ opening }).position().walls;
    for (const [first, second] of [
      ["obstacles", "barriers"],
      ["barriers", "obstacles"],
    ]) {
      const [alone, both] = [wallsWith(first), wallsWith(first, second)];
      expect(both.slice(0, alone.length)).toEqual(alone);
      expect(both.length).toBeGreaterThan(alone.length);
    }
  });

  test("health drains from the recipe's own maximum", () => {
    const game = start({ traits: { fullHealth: 250 }, step: ["drainHealth"] });
    expect(play(game, "rrr").position().snakes[0].health).toBe(247);
  });
});
