import { expect, test } from "vitest";
import { positionFrom } from "../../../../../test/support/picture.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { PredictedGame } from "../../../../netcode/predicted-game.ts";
import { ServerGame } from "../../../../netcode/server-game.ts";
import { glidingHead } from "../../../lib/game-view/crowd/follow-camera.ts";
import { GameFrames } from "./game-frames.ts";

/** Seat 0's page, of a game whose first step is due at 1000, with steps of 100. */
function twoPeople() {
  const position = positionFrom(`
    . . . . . . . .
    . . . # . . . .
    . > B . . . . .
    . . . . . . . .
    . > A * . . . .`);
  const setup = resolveSetup({
    mode: "party",
    seed: 1,
    position,
    options: { tickMs: 100, foodCount: 0 },
  });
  const server = new ServerGame(
    1,
    setup,
    ["A", "B"].map((name) => ({ name, isPerson: true })),
    [],
    () => false,
  );
  server.dueAt = 1000;
  const game = new PredictedGame(server.snapshot(0));
  const frames = new GameFrames(game);
  const frameAt = (ms) => {
    game.advance(ms);
    return frames.frame(game, ms, ms);
  };
  const step = (move) => {
    if (move) server.receive(1, { sequence: server.position.turn + 1, turn: 0, move });
    game.confirm(server.step([], 0));
  };
  return { frameAt, step };
}

function drawnHead(frame, seat) {
  const [{ x, y }, shift] = [glidingHead(frame, seat), frame.shifts[seat]];
  return [x + shift.x, y + shift.y].map((value) => Number(value.toFixed(2)));
}

test("a snake that the server turned another way slides to its place, and does not jump", () => {
  const { frameAt, step } = twoPeople();
  expect(drawnHead(frameAt(1050), 1)).toEqual([2.5, 2]);
  step("up");
  const corrected = frameAt(1050);
  expect(corrected.scene.position.snakes[1].body[0]).toEqual({ x: 2, y: 3 });
  expect(drawnHead(corrected, 1)).toEqual([2.5, 2]);
  expect(drawnHead(frameAt(1099), 1)).toEqual([2.25, 2.74]);
  expect(frameAt(1099).shifts[0]).toEqual({ x: 0, y: 0 });
});

test("a meal is shown once, and a crash that nobody expected is still shown", () => {
  const { frameAt, step } = twoPeople();
  const typesAt = (ms) => frameAt(ms).scene.events.map(({ type }) => type);
  expect(typesAt(1010)).toEqual(["ate"]);
  step("up");
  expect(typesAt(1020)).toEqual([]);
  frameAt(1210);
  step("right");
  expect(typesAt(1220)).toEqual(["died"]);
});
