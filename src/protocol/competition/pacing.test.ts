import { expect, test } from "vitest";
import { maxFinalMs, showingMs, speedToFit } from "./pacing.ts";

const games = Array(18).fill({ durationMs: 30_000 });

test.each([
  [60, 1],
  [10, 1.5],
  [5, 4.5],
])("18 games of half a minute fit %i minutes at %f times their pace", (minutes, speed) => {
  expect(speedToFit(games, minutes)).toBe(speed);
  expect(showingMs(games, speed)).toBeLessThanOrEqual(minutes * 60_000);
});

test("a final that the top speed can't fit is not promised in the minutes chosen", () => {
  const longest = Array(93).fill({ durationMs: 30_000 });
  expect(maxFinalMs(32, 1, 30_000)).toBe(showingMs(longest, speedToFit(longest, 1)));
  expect(maxFinalMs(32, 1, 30_000)).toBeGreaterThan(120_000);
  expect(maxFinalMs(4, 1, 30_000)).toBe(60_000);
});
