import { expect, test } from "vitest";
import { listOf } from "../util/lists.ts";
import { createReplay } from "./create-replay.ts";
import { verifyReplay } from "./playback.ts";
import { parseReplay } from "./read-replay.ts";

const straightOn = (steps: number): null[][] => listOf(steps, () => []);

test("a latecomer whose turn never came is left out", () => {
  const options = { seconds: 1, tickMs: 100 };
  const setup = { mode: "party", seed: 1, players: 2, latecomers: [5, 50], options };
  const replay = parseReplay(createReplay(setup, straightOn(10), ["A", "B", "C", "D"]));
  expect(replay.setup.latecomers).toEqual([5]);
  expect(replay.players.map(({ name }) => name)).toEqual(["A", "B", "C"]);
  expect(verifyReplay(replay).problems).toEqual([]);
});

test("a twist that is a module is refused, as no reader could play the file", () => {
  const setup = { mode: "classic", seed: 1, twists: ["walls", { name: "Mine" }] };
  expect(() => createReplay(setup, [])).toThrow('The twist "Mine" is a module');
});
