import { expect, test } from "vitest";
import { budgetLeft } from "../../bot-api/index.ts";
import { MoveScheduler, thinkingMsOf } from "./move-scheduler.ts";

/** A server whose clock moves only while its bot thinks, which it does for as long as it may. */
function server() {
  const clock = { now: 0 };
  const time = new MoveScheduler(() => clock.now);
  const sit = (thinkingMs = 400) => {
    const answer = ({ timeoutMs }) => {
      while (budgetLeft() > 0) clock.now++;
      return { move: "up", timeoutMs, at: clock.now };
    };
    return time.timed({ name: "slow", create: () => ({ answer }) }, thinkingMs).create(0, 0);
  };
  return { clock, sit };
}

const answersOf = (seats) => Promise.all(seats.map((seat) => seat.answer({})));
const timesOf = async (seats) => (await answersOf(seats)).map(({ at }) => at);

test("some of a time-out is left for the network", () => {
  expect([500, 100, 10].map(thinkingMsOf)).toEqual([400, 60, 0]);
});

test("a lone game has all the time, move after move", async () => {
  const seat = server().sit();
  expect(await seat.answer({})).toMatchObject({ timeoutMs: 400, at: 400 });
  expect(await seat.answer({})).toMatchObject({ timeoutMs: 400, at: 800 });
});

test("requests that come together share the time", async () => {
  const { sit } = server();
  expect(await timesOf([sit(), sit(), sit(), sit()])).toEqual([100, 200, 300, 400]);
});

test("time is kept for a game whose request may be on its way", async () => {
  const { sit } = server();
  const [first, second] = [sit(), sit()];
  expect([await timesOf([first]), await timesOf([second])]).toEqual([[200], [400]]);
});

test("a request that may have waited through a move counts from the start of that move", async () => {
  const { sit } = server();
  await sit().answer({});
  expect(await sit().answer({})).toMatchObject({ timeoutMs: 0, at: 400 });
});

test("the most urgent request goes first, and no move outlasts a quicker game's share", async () => {
  const { sit } = server();
  expect(await timesOf([sit(4000), sit(100)])).toEqual([100, 50]);
});

test("no time is kept for a game that has ended or fallen silent", async () => {
  const { clock, sit } = server();
  sit();
  clock.now += 5000;
  sit().leave();
  expect(await sit().answer({})).toMatchObject({ timeoutMs: 400 });
});
