import { describe, expect, test } from "vitest";
import { gameFrom, overSeeds } from "../../test/support/picture.ts";
import { createBuiltInBot } from "../arena/built-in-bot.ts";
import { isOpen, safeMoves, shortestPath } from "../bot-api/index.ts";
import { createGame } from "../index.ts";
import { MODES } from "../modes/index.ts";
import { TWIST_IDS } from "../twist-api/built-in-ids.ts";
import { BUILT_IN_TWISTS } from "../twists/index.ts";
import { CATALOGUE } from "./catalogue.ts";

/** No bot may throw. */
function playOut(game, names, watch) {
  const bots = names.map((name, seat) => createBuiltInBot(name, 1, seat));
  while (!game.over) {
    const answers = bots.map((bot, seat) => {
      const turn = game.observe(seat);
      return turn.you.alive ? bot.answer(turn) : { move: null };
    });
    expect(answers.filter(({ fault }) => fault)).toEqual([]);
    game.step(answers.map(({ move }) => move));
    watch?.(game);
  }
  return game.position();
}

const carefulIn = (twists, seed, maxTurns, watch) =>
  playOut(createGame({ mode: "classic", seed, options: { maxTurns }, twists }), ["careful"], watch);

const OPEN = `
  . . . . . . .
  . . . . . . .
  > > A . . . *
  . . . . . . .
  . . . . . . .`;

describe.each(["classic", "brainy"])("in %s", (mode) => {
  const start = (game) => {
    game.place("rock", { x: 3, y: 2 }, { label: "3" });
    game.place("berry", { x: 2, y: 3 }, { to: { x: 0, y: 0 } });
    game.place("berry", { x: 0, y: 4 });
  };
  const twists = [{ items: { rock: { solid: true }, berry: {} }, start }];
  const turn = gameFrom(mode, OPEN, { twists }).observe(0);

  test("a view lists the items in it, and tells of nothing beyond", () => {
    expect(turn.view.items).toEqual([
      { x: 3, y: 2, kind: "rock", solid: true, label: "3" },
      { x: 2, y: 3, kind: "berry", solid: false },
    ]);
  });

  test("the helpers go round a solid item, and over any other", () => {
    expect(safeMoves(turn)).toEqual(["up", "down"]);
    expect([isOpen(turn, { x: 3, y: 2 }), isOpen(turn, { x: 2, y: 3 })]).toEqual([false, true]);
    expect(shortestPath(turn, { x: 4, y: 2 })).toHaveLength(4);
  });

  test("without twists, a turn has no field for them", () => {
    const { twists: none, view } = gameFrom(mode, OPEN).observe(0);
    expect([none, Object.hasOwn(view, "items")]).toEqual([undefined, false]);
  });
});

test.each(CATALOGUE)(
  "$name answers under each twist, and under all in every mode",
  ({ name, thinksLong }) => {
    const setups = [
      ...MODES.map(({ id }) => ({ mode: id, twists: TWIST_IDS })),
      ...["classic", "battlesnake", "blockade", "brainy"].flatMap((mode) =>
        TWIST_IDS.map((twist) => ({ mode, twists: [twist] })),
      ),
    ];
    for (const setup of setups) {
      const game = createGame({ ...setup, seed: 1, options: { maxTurns: thinksLong ? 3 : 20 } });
      const seats = game.position().snakes.filter(({ role }) => role === "player");
      const end = playOut(
        game,
        seats.map((_, seat) => (seat === 0 ? name : "greedy")),
      );
      expect(end.twistFailure).toBeNull();
    }
  },
);

describe("careful", () => {
  // Three quarters of what it scores. A key or a crate makes each fruit a longer trip.
  test.each([
    ["walls", 19],
    ["warp", 25],
    ["flip", 19],
    ["runaway", 16],
    ["keys", 10],
    ["crates", 12],
    ["poison", 19],
    ["statues", 17],
    ["mines", 18],
    ["lantern", 19],
    ["arrows", 19],
    ["magnet", 23],
    [TWIST_IDS, 5],
  ])("lives through 300 turns of %s, for a mean of at least %i points", (twists, floor) => {
    const snakes = overSeeds(3, (seed) => carefulIn([twists].flat(), seed, 300).snakes[0]);
    expect(snakes.map(({ death }) => death)).toEqual([null, null, null]);
    expect(snakes.reduce((sum, { score }) => sum + score, 0) / 3).toBeGreaterThanOrEqual(floor);
  });

  test("eats no toadstool", () => {
    carefulIn(["poison"], 1, 300, (game) => {
      expect(game.events().map(({ type }) => type)).not.toContain("touched");
    });
  });

  test.each(["keys", "crates", "poison", "mines", "arrows"])(
    "plays a copy of %s as it plays the twist",
    (id) => {
      const copy = { ...BUILT_IN_TWISTS[id], name: "Mine" };
      expect(carefulIn([copy], 1, 150)).toEqual(carefulIn([id], 1, 150));
    },
  );

  test.each([
    [5, (touches) => touches > 10],
    [-5, (touches) => touches === 1],
  ])("tries a stranger's gem, and learns that it gives %i points", (points, isRight) => {
    let touches = 0;
    const start = (game) => game.place("gem", game.freeCell());
    const afterStep = (game) => {
      for (const { at } of game.events.filter(({ type }) => type === "touched")) {
        touches++;
        game.score(0, points);
        game.remove(at);
        start(game);
      }
    };
    carefulIn([{ items: { gem: { shape: "gem" } }, start, afterStep }], 1, 300);
    expect(touches).toSatisfy(isRight);
  });
});
