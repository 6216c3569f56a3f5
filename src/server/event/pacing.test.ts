import { expect, test } from "vitest";
import { showingMs, speedToFit } from "./pacing.ts";

const games = Array(18).fill({ durationMs: 30_000 });

test.each([
  [60, 1],
  [10, 1.5],
  [5, 4.5],
])("18 games of half a minute fit %i minutes at %f times their pace", (minutes, speed) => {
  expect(speedToFit(games, minutes)).toBe(speed);
  expect(showingMs(games, speed)).toBeLessThanOrEqual(minutes * 60_000);
});
