import { afterAll, beforeAll, expect, test } from "vitest";
import { registerMode } from "../../test/support/mixed-modes.ts";
import { gameFrom, play, scoresIn } from "../../test/support/picture.ts";
import { simulate } from "../bot-api/index.ts";
import { replayPositions, restoreGame } from "../index.ts";
import { classic } from "../modes/classic.ts";
import { boardKey } from "../replays/leaderboard.ts";
import { Recording } from "../replays/recording.ts";
import { resolveSetup } from "./setup.ts";

/** Classic, where version 2 adds 10 points at every step. */
const revised = {
  ...classic,
  id: "revised",
  rules: 2,
  recipe(options, context) {
    const recipe = classic.recipe(options, context);
    const addPoints = ({ players }) => (players[0].score += 10);
    return context.rules < 2 ? recipe : { ...recipe, step: [addPoints, ...recipe.step] };
  },
};

let unregister;
beforeAll(() => void (unregister = registerMode(revised)));
afterAll(() => unregister());

const BOARD = `> A * . . .${"\n. . . . . .".repeat(3)}`;
const start = (rules) => gameFrom("revised", BOARD, { rules, options: { foodCount: 0 } });
const scoresAfterAStep = (games) => games.flatMap((game) => scoresIn(play(game, "r")));

test("two versions of one mode play side by side, and the newest is the default", () => {
  const games = [start(1), start(2), start(undefined)];
  expect(games.map((game) => game.observe(0).rules)).toEqual([1, 2, 2]);
  expect(scoresAfterAStep(games)).toEqual([1, 11, 11]);
  expect(scoresAfterAStep(games)).toEqual([1, 21, 21]);
});

test.each([
  ["a clone", (game) => game.clone()],
  ["a saved game", (game) => restoreGame(JSON.parse(JSON.stringify(game.save())))],
  ["a simulation", (game) => simulate(game.observe(0))],
  ["a saved simulation", (game) => restoreGame(simulate(game.observe(0)).save())],
])("%s keeps its version", (_, copy) => {
  expect(scoresAfterAStep([start(1), start(2)].map(copy))).toEqual([1, 11]);
});

test("a turn that was kept from the first release is of version 1", () => {
  const turn = { ...start(1).observe(0), rules: undefined };
  expect(scoresAfterAStep([simulate(turn)])).toEqual([1]);
});

test("a replay keeps its version, and each version has its own leaderboard", () => {
  const setups = [1, 2].map((rules) => resolveSetup({ mode: "revised", seed: 1, rules }));
  const scores = setups.map((setup) => {
    const recording = new Recording(setup);
    recording.step(["up"]);
    const players = [{ name: "A", kind: "human" }];
    const replay = recording.toReplay({ date: "2026-01-01T00:00:00Z", durationMs: 1, players });
    return [...replayPositions(JSON.stringify(replay))].at(-1).snakes[0].score;
  });
  expect(scores).toEqual([0, 10]);
  expect(boardKey(setups[0])).not.toBe(boardKey(setups[1]));
});
