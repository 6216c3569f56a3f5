import { expect, onTestFinished, test, vi } from "vitest";
import { officialMove } from "../../../test/support/battlesnakes.ts";
import { readRequest } from "../../battlesnake/read-request.ts";
import { GameSessions } from "./game-sessions.ts";

const requestOf = (id) => readRequest({ ...officialMove(), game: { id } });

function sessionsOf(capacity, answer = () => ({ move: "up" })) {
  const leave = vi.fn();
  const sessions = new GameSessions(async () => ({ create: () => ({ answer, leave }) }), capacity);
  onTestFinished(() => sessions.close());
  return { sessions, leave };
}

test("a bot in mid-move is not evicted, so a full server refuses", async () => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  const { sessions, leave } = sessionsOf(1, () => answered);
  const moving = sessions.move(requestOf("a"));
  await expect(sessions.start(requestOf("b"))).rejects.toMatchObject({ statusCode: 503 });
  answer({ move: "left" });
  expect(await moving).toMatchObject({ reply: { move: "left" } });
  await sessions.start(requestOf("b"));
  await expect.poll(() => leave).toHaveBeenCalledOnce();
});

test("a game expires ten minutes after its last request", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  // The cache holds on to the real `performance` object, so only its method can be replaced.
  let now = 1;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => {
    clock.mockRestore();
    vi.useRealTimers();
  });
  const pass = (minutes) => {
    now += minutes * 60_000;
    return vi.advanceTimersByTimeAsync(minutes * 60_000);
  };
  const { sessions, leave } = sessionsOf(2);
  await sessions.start(requestOf("a"));
  await pass(9);
  await sessions.move(requestOf("a"));
  await pass(9);
  expect(leave).not.toHaveBeenCalled();
  await pass(2);
  expect(leave).toHaveBeenCalledOnce();
});

test("a load that fails late leaves the game's newer session alone", async () => {
  let fail;
  const load = vi
    .fn(async () => ({ create: () => ({ answer: () => ({ move: "up" }) }) }))
    .mockReturnValueOnce(new Promise((_, reject) => (fail = reject)));
  const sessions = new GameSessions(load, 2);
  onTestFinished(() => sessions.close());
  const first = sessions.start(requestOf("a"));
  await expect.poll(() => load).toHaveBeenCalledOnce();
  // The second /start drops the first session, and waits for it to close.
  const starts = Promise.allSettled([first, sessions.start(requestOf("a"))]);
  await sessions.move(requestOf("a"));
  fail(new Error("It does not load."));
  await starts;
  await sessions.move(requestOf("a"));
  expect(load).toHaveBeenCalledTimes(2);
});
