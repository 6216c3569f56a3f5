import { expect, test } from "vitest";
import { addTimings, latencyOf, noteTiming, noTimings } from "./timings.ts";

test("the median of a match is that of all its moves, not of its games", () => {
  const total = noTimings();
  for (const game of [[2, 2.9, 10], [500], [3]]) {
    const timings = noTimings();
    for (const ms of game) noteTiming(timings, ms, ms === 500);
    addTimings(total, timings);
  }
  expect(latencyOf(total)).toEqual({ medianMs: 3, worstMs: 500, timeouts: 1 });
});
