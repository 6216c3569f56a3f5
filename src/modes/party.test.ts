import { describe, expect, test } from "vitest";
import {
  causesOf,
  drawnIn,
  eventTypesOf,
  expectPicture,
  overSeeds,
  play,
  scoresIn,
  snakeOf,
} from "../../test/support/picture.ts";
import { builtInBotFactory } from "../arena/built-in-bot.ts";
import { playGame } from "../arena/play-game.ts";
import { placingsOf } from "../arena/tournament/placings.ts";
import { distance } from "../engine/directions.ts";
import { resolveSetup } from "../game/setup.ts";
import { createGame, restoreGame } from "../index.ts";
import { cellKey } from "../levels/level-plan.ts";

const party = drawnIn("party");
const CROSSING = `
  . . . . . .
  . . . B . .
  > > A ^ . .
  . . . ^ . .
  . . . ^ . .
  . . . . . .`;
const steps = (game, count) => {
  for (let step = 0; step < count; step++) game.step([]);
  return game;
};

describe("the opening", () => {
  test.each([
    [2, 29, 19],
    [6, 36, 24],
    [32, 69, 46],
  ])("for %i is %i×%i, with two apples each", (players, width, height) => {
    const position = createGame({ mode: "party", seed: 1, players }).position();
    expect(position).toMatchObject({ width, height, tickMs: 120, food: { length: 2 * players } });
  });

  test("has every snake on cells of its own, on any board that has room", () => {
    for (let players = 2; players <= 32; players++) {
      for (const options of [
        {},
        { width: 8, height: 5 },
        { width: 4, height: 60 },
        { width: 60, height: 4, startLength: 9 },
      ]) {
        const { snakes } = createGame({
          mode: "party",
          seed: players,
          players,
          options,
        }).position();
        const cells = snakes.flatMap(({ body }) => [...new Set(body.map(cellKey))]);
        expect(new Set(cells).size).toBe(cells.length);
      }
    }
    expect(() =>
      createGame({ mode: "party", seed: 1, players: 32, options: { width: 4, height: 4 } }),
    ).toThrow("can't start");
  });
});

describe("a snake that crashes", () => {
  test("turns into food, keeps its score, and is credited to whoever cut it off", () => {
    const game = play(party(CROSSING, {}, { snakes: [{ score: 7 }] }), "r", "u");
    expectPicture(
      game,
      `
      . . . B . .
      . . . ^ . .
      * . * ^ . .
      . . . ^ . .
      . . . . . .
      . . . . . .`,
    );
    expect(game.position().food).toMatchObject(Array(2).fill({ kind: "cherry", points: 1 }));
    expect(scoresIn(game)).toEqual([7, 0]);
    expect(game.position().snakes).toMatchObject([
      { respawnTurns: 12, cutOffs: 0 },
      { respawnTurns: 0, cutOffs: 1 },
    ]);
  });

  test("does not keep apples from growing", () => {
    const game = play(party(CROSSING, { foodCount: 1 }), "r", "u");
    expect(game.position().food.map(({ kind }) => kind)).toEqual(["cherry", "cherry", "apple"]);
  });

  test("head-on is credited to nobody, and the game goes on with nobody alive", () => {
    const game = play(party(". . . . .\n> A . B <\n. . . . .\n. . . . ."), "r", "l");
    expect(causesOf(game)).toEqual(["head-on", "head-on"]);
    expect([game.over, snakeOf(game, 0).cutOffs, snakeOf(game, 1).cutOffs]).toEqual([false, 0, 0]);
  });

  test("comes back after 12 steps, short and protected, far from others and with room ahead", () => {
    overSeeds(30, (seed) => {
      const snakes = [
        {
          body: [
            { x: 29, y: 0 },
            { x: 28, y: 0 },
            { x: 27, y: 0 },
            { x: 26, y: 0 },
            { x: 25, y: 0 },
          ],
        },
        { body: [{ x: 1, y: 10 }], heading: "right" },
      ];
      const game = createGame({ mode: "party", seed, position: { width: 30, height: 20, snakes } });
      expect(snakeOf(steps(game, 12)).alive).toBe(false);
      const snake = snakeOf(steps(game, 1));
      expect(snake).toMatchObject({
        alive: true,
        death: null,
        ghostTurns: 20,
        body: { length: 3 },
      });
      expect(eventTypesOf(game)).toContain("re-entered");
      expect(distance(snake.body[0], snakeOf(game, 1).body[0])).toBeGreaterThanOrEqual(6);
      expect(snakeOf(steps(game, 8)).heading).toBe(snake.heading);
    });
  });

  test("by a twist's doing comes back too", () => {
    const twists = [
      { afterStep: (game) => game.position.turn === 1 && game.kill(0, "was unlucky") },
    ];
    const game = steps(createGame({ mode: "party", seed: 1, twists }), 13);
    expect(snakeOf(game).death).toMatchObject({ reason: "was unlucky" });
    expect(snakeOf(steps(game, 1))).toMatchObject({ alive: true, death: null });
  });
});

describe("a protected snake", () => {
  test.each([0, 1])("neither crashes nor is crashed into (seat %i)", (seat) => {
    const snakes = [{}, {}].with(seat, { ghostTurns: 1 });
    const game = play(party(CROSSING, {}, { snakes }), "r", "u");
    expect(game.position().snakes).toMatchObject([
      { alive: true, ghostTurns: 0 },
      { alive: true, ghostTurns: 0 },
    ]);
  });

  test("turns aside at an edge, until its protection ends", () => {
    const game = party("B . . .\n. . . .\n. . . .\n. . > A", {}, { snakes: [{ ghostTurns: 1 }] });
    expect(snakeOf(steps(game, 1))).toMatchObject({ alive: true, heading: "up" });
    expect(snakeOf(steps(game, 3)).death.cause).toBe("wall");
  });
});

describe("the end", () => {
  test("comes after three minutes, and the best scores win", () => {
    const game = steps(createGame({ mode: "party", seed: 1 }), 1499);
    expect(game.over).toBe(false);
    const { over, winners, elapsedMs } = steps(game, 1).position();
    const best = Math.max(...scoresIn(game));
    expect([over, elapsedMs]).toEqual([true, 180_000]);
    expect(winners).toEqual(
      scoresIn(game).flatMap((score, seat) => (score === best ? [seat] : [])),
    );
  });

  test("places bots by what they ate, though some are waiting to come back", async () => {
    const setup = resolveSetup({
      mode: "party",
      seed: 3,
      players: 12,
      options: { seconds: 20, width: 14, height: 14 },
    });
    const bots = overSeeds(12, (seat) => builtInBotFactory("greedy").create(3, seat));
    const { recording, ...report } = await playGame(setup, bots);
    expect(recording.game.position().snakes.some(({ alive }) => !alive)).toBe(true);
    const { seats } = placingsOf(
      overSeeds(12, (seat) => seat),
      new Map(),
      report,
    );
    for (const { score, place } of seats)
      expect(place).toBe(seats.filter((other) => other.score > score).length);
  });
});

describe("latecomers", () => {
  const setup = { mode: "party", seed: 1, players: 2, latecomers: [3, 3, 6] };

  test("join on their turns, and change nothing before", () => {
    const [game, without] = [createGame(setup), createGame({ ...setup, latecomers: [] })];
    expect(steps(game, 2).position()).toEqual(steps(without, 2).position());
    expect(steps(game, 1).position().snakes).toMatchObject([
      {},
      {},
      { alive: true, ghostTurns: 20 },
      { alive: true },
    ]);
    expect(steps(game, 3).position()).toMatchObject({
      width: 29,
      snakes: { length: 5 },
      food: { length: 10 },
    });
  });

  test("still come in a game that was saved and restored", () => {
    const game = steps(createGame(setup), 4);
    const restored = restoreGame(JSON.parse(JSON.stringify(game.save())));
    expect(steps(restored, 30).position()).toEqual(steps(game, 30).position());
  });

  test.each([
    [{ mode: "classic" }, "Nobody can join a game of Classic late"],
    [{ latecomers: [5, 4] }, "in order"],
    [{ latecomers: [0] }, "latecomers[0] must be a whole number from 1"],
    [{ players: 31 }, "latecomers must be a list of at most 1"],
  ])("are refused with %j", (change, cause) => {
    expect(() => createGame({ ...setup, ...change })).toThrow(cause);
  });
});
