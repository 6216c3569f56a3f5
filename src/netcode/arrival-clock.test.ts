import { expect, test } from "vitest";
import { ArrivalClock } from "./arrival-clock.ts";

const OFFSET_MS = 50_000;

function clockAfter(trips) {
  const clock = new ArrivalClock();
  for (const tripMs of trips) clock.addSample(0, OFFSET_MS + tripMs);
  return clock;
}

const leadOf = (clock, nowMs = 0) => clock.arrivalAt(nowMs) - nowMs - OFFSET_MS;

test("it allows for all but the slowest trip, with a margin", () => {
  expect(new ArrivalClock().arrivalAt(0)).toBeNull();
  expect(leadOf(clockAfter([20, 55, 30, 900, 40]))).toBe(55 + 15);
});

test("a stall that spoils several pings does not put it far ahead", () => {
  expect(leadOf(clockAfter([10, 10, 10, 10, 900, 800, 700]))).toBe(10 + 80 + 15);
});

test("it slides to a small change, and jumps to a large one", () => {
  const clock = clockAfter([10]);
  expect(leadOf(clock)).toBe(25);
  clock.forgetSamples();
  clock.addSample(0, OFFSET_MS + 50);
  expect([leadOf(clock, 100), leadOf(clock, 1000)]).toEqual([30, 65]);
  clock.forgetSamples();
  clock.addSample(0, OFFSET_MS + 5000);
  expect(leadOf(clock, 1001)).toBe(5015);
});
