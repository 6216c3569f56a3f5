import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allAbout } from "../../test/support/all-about.ts";
import { floorCellsOf, keysOf } from "../../test/support/floor.ts";
import { circler, drive, forager, sweeper } from "../../test/support/move-choosers.ts";
import { referenceGames } from "../../test/support/reference-games.ts";
import { SETUP_FAMILIES } from "../../test/support/setups.ts";
import { createGame, restoreGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";
import { MODES } from "../modes/index.ts";
import { withBotLimits } from "./bot-limits.ts";
import { startGame } from "./game.ts";
import { resolveSetup } from "./setup.ts";

const STEPS = 50;
const SEED = 2026;

describe.each(SETUP_FAMILIES)("$family", ({ setups, runs }) => {
  const stepsOf = referenceGames(STEPS);
  const always = (title, check) =>
    test(title, () => {
      fc.assert(fc.property(setups, fc.nat(), check), { seed: SEED, numRuns: runs });
    });

  always("the same setup and moves give the same game", (setup, style) => {
    const again = createGame(setup);
    for (const { moves, told } of stepsOf(setup, style)) {
      again.step(moves);
      expect(allAbout(again)).toBe(told);
    }
  });

  always("saving and restoring at every step changes nothing", (setup, style) => {
    const throughJson = (one) => restoreGame(JSON.parse(JSON.stringify(one.save())));
    let restored = throughJson(createGame(setup));
    for (const { moves, told } of stepsOf(setup, style)) {
      restored.step(moves);
      restored = throughJson(restored);
      expect(allAbout(restored)).toBe(told);
    }
  });

  always(
    "cloning at every step changes nothing, whatever becomes of the original",
    (setup, style) => {
      let clone = createGame(setup).clone();
      for (const { moves, told } of stepsOf(setup, style)) {
        const original = clone;
        original.step(moves);
        clone = original.clone();
        drive(original, circler, 3);
        expect(allAbout(clone)).toBe(told);
      }
    },
  );

  always("every position is accepted back as a given one", (setup, style) => {
    for (const { after: position } of stepsOf(setup, style)) {
      const given = createGame({ ...setup, position }).position();
      expect(JSON.stringify(given)).toBe(JSON.stringify(position));
    }
  });

  always("nothing appears on an occupied cell", (setup, style) => {
    const game = createGame(setup);
    expect(clashes(null, game.position(), game.events())).toEqual([]);
    for (const { before, after, events } of stepsOf(setup, style)) {
      expect(clashes(before, after, events)).toEqual([]);
    }
  });

  always("swapping seats swaps the outcome", (given, style) => {
    // Protected snakes can share a cell, and then only their seats tell them apart.
    const setup =
      given.mode === "party"
        ? { ...given, options: { ...given.options, protectedTurns: 0 } }
        : given;
    const position = createGame(setup).position();
    const swap = (index) => (index < setup.players ? setup.players - 1 - index : index);
    const swapList = (list) => list.map((_, index) => list[swap(index)]);
    const swapped = ({ snakes, winners, ...rest }) => ({
      ...rest,
      winners: winners.map(swap).sort(),
      snakes: swapList(snakes).map(({ death, ...snake }) => ({
        ...snake,
        death: death && { ...death, by: death.by === null ? null : swap(death.by) },
      })),
    });
    const other = createGame({ ...setup, position: swapped(position) });
    const game = createGame({ ...setup, position });
    drive(game, forager(style), STEPS, ({ moves }) => other.step(swapList(moves)));
    expect(swapped(other.position())).toEqual(game.position());
  });

  always("a game of bots that only circle ends", (setup) => {
    const limited = withBotLimits(resolveSetup(setup));
    const game = startGame(limited);
    const turns = [0, 1, 2, 3].map(() => {
      const moves = circler(game);
      game.step(moves);
      return moves;
    });
    while (!game.over && game.turn < 200_000) game.step(turns[game.turn % 4]);
    expect(game.over).toBe(true);
    // Far sooner than the limit on turns, since circling finds little to eat.
    expect(game.turn).toBeLessThan(20_000);
  });
});

/** The things that have just appeared on a cell that holds something else. */
function clashes(before, after, events) {
  const movablesIn = ({ food, boosts, portals }) => [
    ...food.map((cell) => `food ${cellKey(cell)}`),
    ...boosts.map((cell) => `boost ${cellKey(cell)}`),
    ...portals
      .filter(({ to, kind }) => !to && kind !== "random")
      .map((cell) => `${cell.kind} ${cellKey(cell)}`),
  ];
  const bodies = after.snakes.map(({ alive, body }, index) =>
    alive ? [...keysOf(body)].map((key) => `snake-${index} ${key}`) : [],
  );
  const fixed = [
    ...after.walls,
    // Where snakes have health, a hazard is floor that drains it, and food may appear there.
    ...(after.snakes[0].health === null ? after.hazards : []),
    ...after.portals.filter(({ to, kind }) => to ?? kind === "random"),
    ...after.portals.filter(({ kind }) => kind === "static").map(({ to }) => to),
  ].map((cell) => `fixed ${cellKey(cell)}`);
  const things = [...movablesIn(after), ...bodies.flat(), ...fixed];
  const cellOf = (thing) => thing.split(" ")[1];

  const isSameBoard = before && before.level?.index === after.level?.index;
  const old = new Set(isSameBoard ? movablesIn(before) : []);
  const arrivals = [
    ...movablesIn(after).filter((thing) => !old.has(thing)),
    ...(before ? [] : bodies.flat()),
    ...events.filter(({ type }) => type === "re-entered").flatMap(({ snake }) => bodies[snake]),
  ];
  // Food may share the exit's cell, but only when no other is free.
  const isFull = () => {
    const taken = new Set(things.map(cellOf));
    return floorCellsOf(after).every((cell) => taken.has(cellKey(cell)));
  };
  return arrivals.flatMap((arrival) => {
    const here = things.filter((thing) => cellOf(thing) === cellOf(arrival));
    const isFoodOnExit = here.map((thing) => thing.split(" ")[0]).join() === "food,exit";
    return here.length === 1 || (isFoodOnExit && isFull()) ? [] : [here];
  });
}

describe("a full board wins and does not hang", () => {
  const position = {
    snakes: [
      {
        body: [
          { x: 1, y: 0 },
          { x: 0, y: 0 },
        ],
      },
    ],
  };
  const size = fc.record({ width: fc.integer({ min: 4, max: 7 }), height: fc.constantFrom(4, 6) });

  const fills = (setupFor, mixes = fc.constant({})) => {
    const property = fc.property(fc.nat(), size, mixes, (seed, { width, height }, mix) => {
      const game = createGame({ seed, position, ...setupFor({ width, height, ...mix }) });
      const { over, winners, snakes } = drive(game, sweeper, 20_000).position();
      expect([over, winners, keysOf(snakes[0].body).size]).toEqual([true, [0], width * height]);
    });
    fc.assert(property, { seed: SEED, numRuns: 15 });
  };

  // Blockade has two trails or more, so nobody can cover its board. Battlesnake has no such rule.
  const sized = MODES.filter(
    ({ id, players, campaign }) => players.min === 1 && !campaign && id !== "battlesnake",
  );
  test.each(sized)("$id", ({ id }) => fills((options) => ({ mode: id, options })));

  test("campaign", () =>
    fills(({ width, height }) => ({
      mode: "campaign",
      levels: [`goal: 999\n${`${".".repeat(width)}\n`.repeat(height).replace(".", ">")}`],
    })));

  test("mixes of Classic's options", () => {
    const mixes = fc.record({
      edges: fc.constantFrom("solid", "wrap", "portal"),
      replenish: fc.constantFrom("each", "batch", "growing", "shrinking", "timed"),
      foodKinds: fc.constantFrom("apples", "fruit"),
      foodCount: fc.integer({ min: 1, max: 50 }),
      boostChance: fc.integer({ min: 0, max: 100 }),
    });
    fills((options) => ({ mode: "classic", options }), mixes);
  });
});
