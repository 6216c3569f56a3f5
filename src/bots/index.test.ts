import { describe, expect, test } from "vitest";
import { gameFrom, play } from "../../test/support/picture.ts";
import { nextCell, sameCell } from "../bot-api/index.ts";
import { Random } from "../engine/random.ts";
import { createGame } from "../index.ts";
import { MODES } from "../modes/index.ts";
import { CATALOGUE, catalogueEntryOf } from "./catalogue.ts";
import { BUILT_IN_BOTS } from "./index.ts";

const NAMES = BUILT_IN_BOTS.map(({ name }) => name);

function start(name, seed = 0) {
  const random = Random.fromSeed(seed);
  return BUILT_IN_BOTS.find((bot) => bot.name === name).start(() => random.fraction());
}

/** Every move that a bot makes from a position, over many throws of its dice. */
function choicesOf(name, game) {
  const moves = Array.from({ length: 40 }, (_, seed) => start(name, seed)(game.observe(0)));
  return [...new Set(moves)].sort();
}

function playOut(names, setup, watch) {
  const game = createGame({ players: names.length, ...setup });
  const bots = names.map((name, seat) => start(name, seat));
  while (!game.over) {
    const moves = bots.map((move, seat) => move(game.observe(seat)));
    watch?.(game, moves);
    game.step(moves);
  }
  return game.position();
}

test("the catalogue lists the bots that there are", () => {
  expect(CATALOGUE.map(({ name }) => name)).toEqual(NAMES);
});

describe.each(NAMES)("%s", (name) => {
  const { thinksLong } = catalogueEntryOf(name);

  test.each(MODES.map((mode) => [mode.id, mode]))(
    "plays at a full table in %s, the same each time",
    (mode, { players }) => {
      const names = Array(players.max)
        .fill(thinksLong ? "greedy" : name)
        .with(-1, name);
      const setup = { mode, seed: 4, options: { maxTurns: thinksLong ? 16 : 120 } };
      const end = playOut(names, setup);
      expect(end.turn).toBeGreaterThan(15);
      expect(playOut(names, setup)).toEqual(end);
    },
  );

  test("takes a safe move whenever there is one, or the cell that a tail leaves", () => {
    const maxTurns = name === "apex" ? 40 : 400;
    const options = { edges: "wrap", tunnels: 2, hazards: 8, enemies: 1, maxTurns };
    playOut([name, name], { mode: "classic", seed: 2, options }, (game, [move]) => {
      const turn = game.observe(0);
      const isTail = ({ body }) => sameCell(body.at(-1), nextCell(turn, move));
      if (name === "apex" && turn.board.snakes.some(isTail)) return;
      if (game.safeMoves(0).length > 0) expect(game.safeMoves(0)).toContain(move);
    });
  });

  test("follows its tail when nothing else is left", () => {
    const game = gameFrom(
      "classic",
      `A < # .
       > ^ # .
       # # # .
       . . . *`,
    );
    expect(choicesOf(name, game)).toEqual(["down"]);
  });
});

test("random takes any of the safe moves", () => {
  const game = gameFrom(
    "classic",
    `. . . .
     > A # .
     . . . .
     . . . *`,
  );
  expect(choicesOf("random", game)).toEqual(["down", "up"]);
});

test("greedy takes the bait in a dead end, and careful does not", () => {
  const game = gameFrom(
    "classic",
    `. . . . . .
     . . . # # #
     > > A . * #
     . . . # # #
     . . . . . .`,
  );
  expect(choicesOf("greedy", game)).toEqual(["right"]);
  expect(choicesOf("careful", game)).not.toContain("right");
});

describe("careful", () => {
  test.each([
    ["classic", "B"],
    ["hunted", "E"],
  ])("leaves food that another head can reach in %s", (mode, head) => {
    const game = gameFrom(
      mode,
      `. . . . . . .
       . . . . . . .
       . > A * ${head} < .
       . . . . . . .
       . . . . . . .`,
    );
    expect(choicesOf("greedy", game)).toEqual(["right"]);
    expect(choicesOf("careful", game)).not.toContain("right");
  });

  test("prefers the next level to food", () => {
    const game = gameFrom(
      "campaign",
      `. . . . . .
       . > A * . .
       . . . . . .
       . . N . . .
       . . . . . .`,
    );
    expect(choicesOf("careful", game)).toEqual(["down"]);
  });

  test("fills all of its room in Blockade", () => {
    const game = gameFrom(
      "blockade",
      `. . . . # . . . . . .
       . . . . # . . . . . .
       . . . . # . . . . . .
       A . . . # B . . . . .`,
    );
    const bots = [start("careful"), start("careful")];
    while (!game.over) game.step(bots.map((move, seat) => move(game.observe(seat))));
    expect(game.position().snakes[0].body).toHaveLength(16);
  });

  test("goes back for food that has left its view", () => {
    const game = gameFrom(
      "brainy",
      `. . . . . . . . . . . .
       . . * . . . . . . . . .
       . . . . . . . . . . . .
       > A . . . . . . . . . .
       . . . . . . . . . . . .`,
      { options: { foodCount: 0 } },
    );
    const move = start("careful");
    move(game.observe(0));
    play(game, "rrrrr");
    expect(game.observe(0).view.cells.map(({ kind }) => kind)).not.toContain("food");
    for (let step = 0; step < 6; step++) game.step([move(game.observe(0))]);
    expect(game.position().food).toEqual([]);
  });

  test.each(["classic", "arcade", "blockade", "brainy"])("mostly beats greedy in %s", (mode) => {
    const seeds = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    const wins = seeds.filter((seed) => {
      const setup = { mode, seed, options: { maxTurns: 1000 } };
      return playOut(["careful", "greedy"], setup).winners.join() === "0";
    });
    expect(wins.length).toBeGreaterThan(seeds.length / 2);
  });

  test.each(["classic", "portal"])("covers most of a 10×10 board in %s", (mode) => {
    const options = { width: 10, height: 10, stallTurns: 400 };
    expect(playOut(["careful"], { mode, seed: 1, options }).snakes[0].score).toBeGreaterThan(80);
  });
});
