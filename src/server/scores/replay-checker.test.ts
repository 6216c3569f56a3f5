import { expect, onTestFinished, test } from "vitest";
import { straightReplay } from "../../../test/support/straight-replay.ts";
import { PYTHON_TWIST, twistedReplay, twistFile } from "../../../test/support/twist-files.ts";
import runCheck from "./check-replay-worker.ts";
import { ReplayChecker } from "./replay-checker.ts";

const bytesOf = (replay) => Buffer.from(JSON.stringify(replay));
const game = bytesOf(straightReplay());

function checkerWith(limits) {
  const checker = new ReplayChecker(limits);
  onTestFinished(() => checker.close());
  return checker;
}

test("a thread gives the same answers as a direct check", async () => {
  const checker = checkerWith({});
  for (const bytes of [game, Buffer.from("{")]) {
    expect(await checker.check(bytes)).toEqual(await runCheck({ bytes, runsTwists: false }));
  }
});

test("a full queue refuses at once, and takes replays again when it has emptied", async () => {
  const checker = checkerWith({ threads: 1, waiting: 1 });
  const results = await Promise.all([game, game, game].map((bytes) => checker.check(bytes)));
  expect(results.map((result) => result.refused)).toEqual([undefined, undefined, "busy"]);
  expect(await checker.check(game)).toHaveProperty("scores");
});

test("a check that runs out of time is stopped", async () => {
  const longGame = straightReplay({ options: { edges: "wrap", foodCount: 0, maxTurns: 200_000 } });
  expect(await checkerWith({ timeMs: 1 }).check(bytesOf(longGame))).toMatchObject({
    refused: "too-slow",
  });
});

/** It stays within its budget, and would take many minutes to check. */
async function slowlyTwisted() {
  const source = "export function afterStep() { for (let i = 0; i < 2000; i++); }";
  const replay = straightReplay({ options: { edges: "wrap", foodCount: 0, maxTurns: 200_000 } });
  const twists = [await twistFile("slow.js", source)];
  return bytesOf({ ...replay, version: 2, setup: { ...replay.setup, twists } });
}

test("a slow twist holds up only its own games, and can't take every place in the queue", async () => {
  const checker = checkerWith({ threads: 2, waiting: 4, timeMs: 3_600_000 });
  const slow = await slowlyTwisted();
  // They are stopped when the checker closes.
  const checks = [slow, slow, slow, slow].map((bytes) => checker.check(bytes).catch(() => null));
  expect(await Promise.race(checks)).toMatchObject({ refused: "busy" });

  const other = await twistedReplay([await twistFile("hop.py", PYTHON_TWIST)]);
  expect(await checker.check(bytesOf(other))).toHaveProperty("scores");
  expect(await checker.check(game)).toHaveProperty("scores");
});
