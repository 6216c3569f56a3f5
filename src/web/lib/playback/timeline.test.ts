import { expect, test, vi } from "vitest";
import { createGame } from "../../../game/create-game.ts";
import { playThrough } from "../../../replays/playback.ts";
import { Timeline } from "./timeline.ts";

const TURNS = 50_000;
/** The snake goes round a square until the turns run out. */
const LONG_GAME = {
  setup: {
    mode: "classic",
    seed: 1,
    players: 1,
    options: { edges: "wrap", foodCount: 1, maxTurns: TURNS },
  },
  moves: ["uullddrr".repeat(TURNS / 8)],
};

test("any turn of 50,000 is at most 250 steps away, and is what playing through gives", () => {
  const timeline = new Timeline(LONG_GAME);
  expect(timeline.turns).toBe(TURNS);

  const sought = [TURNS, 0, 49_999, 249, 250, 251, 501, 500, 25_123, 25_122, 25_372, 1];
  const expected = new Map();
  for (const game of playThrough(createGame(LONG_GAME.setup), LONG_GAME.moves)) {
    if (sought.includes(game.turn)) expected.set(game.turn, game.position());
  }

  const step = vi.spyOn(Object.getPrototypeOf(timeline.gameAt(0)), "step");
  const steps = sought.map((turn) => {
    step.mockClear();
    expect(timeline.sceneAt(turn).position).toEqual(expected.get(turn));
    return step.mock.calls.length;
  });
  step.mockRestore();
  expect(Math.max(...steps)).toBe(250);
});
