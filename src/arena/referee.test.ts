import { expect, test, vi } from "vitest";
import { resolveSetup } from "../game/setup.ts";
import { recordedSource, Referee } from "./referee.ts";

const setupFor = (players, options = {}) =>
  resolveSetup({ mode: "classic", seed: 1, players, options: { foodCount: 0, ...options } });
const bot = (move) => ({ answer: vi.fn(() => ({ move })) });

/** A bot that answers when the test says so. */
function slowBot() {
  const slow = { answer: vi.fn(() => new Promise((resolve) => (slow.reply = resolve))) };
  return slow;
}

test("a bot, keys and a replay play one game, and all are recorded", async () => {
  const sources = [bot("up"), { poll: () => "down" }, recordedSource(["", "", "ud"], 2)];
  const referee = new Referee(setupFor(3, { edges: "wrap" }), sources);
  await referee.run({ maxSteps: 1 });
  expect(referee.recording.moves).toEqual(["u", "d", "u"]);
});

test("answers that are ready make no promise", () => {
  expect(new Referee(setupFor(1), [bot("up")]).ask()).toBeNull();
});

test("a slow bot is asked once and holds the step up, and keys are read only then", async () => {
  const slow = slowBot();
  let key = "up";
  const referee = new Referee(setupFor(2), [slow, { poll: () => key }]);
  const pending = referee.ask();
  expect(referee.ask()).toBe(pending);
  expect(() => referee.step()).toThrow("every bot's answer");
  slow.reply({ move: "up" });
  await pending;
  key = "down";
  expect(referee.ask()).toBeNull();
  referee.step();
  expect(referee.recording.moves).toEqual(["u", "d"]);
  expect(slow.answer).toHaveBeenCalledOnce();
});

test.each([
  [false, 1],
  [true, 0],
])(
  "with isSequential %s, a second bot is asked %i times while the first thinks",
  async (isSequential, calls) => {
    const [first, second] = [slowBot(), bot("up")];
    const run = new Referee(setupFor(2), [first, second]).run({ isSequential, maxSteps: 1 });
    expect(second.answer).toHaveBeenCalledTimes(calls);
    first.reply({ move: "up" });
    await run;
    expect(second.answer).toHaveBeenCalledOnce();
  },
);

test("the source of a dead snake is left alone", async () => {
  const circling = { poll: (step) => ["up", "left", "down", "right"][step % 4] };
  const [asked, polled] = [bot("up"), { poll: vi.fn(() => "down") }];
  const referee = new Referee(setupFor(3, { maxTurns: 40 }), [circling, asked, polled]);
  await referee.run();
  const [all, ...lived] = referee.recording.moves.map((moves) => moves.replaceAll("-", "").length);
  expect([asked.answer, polled.poll].map(({ mock }) => mock.calls.length)).toEqual(lived);
  expect(Math.max(...lived)).toBeLessThan(all);
});

test("an interrupted game goes on from its recorded moves", async () => {
  const [source, onStep] = [bot("up"), vi.fn()];
  const referee = new Referee(setupFor(1), [source], onStep);
  referee.fastForward(["rr"]);
  await referee.run({ maxSteps: 3 });
  expect(referee.recording.moves).toEqual(["rru"]);
  expect(onStep.mock.calls).toEqual([[[]], [[]], [[{ move: "up" }]]]);
});

test("every seat needs a source", () => {
  expect(() => new Referee(setupFor(2), [bot("up")])).toThrow("A game for 2 was given 1 seats.");
});
