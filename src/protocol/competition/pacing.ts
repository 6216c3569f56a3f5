/** How long a final's games take on the screen. */
import { listOf } from "../../util/lists.ts";
import { FINAL_BEST_OF } from "./limits.ts";
import { FINAL_SPEEDS } from "./organiser.ts";

interface TimedGame {
  /** By the game's own clock. */
  readonly durationMs: number;
}

/** To read who plays, to see how it ended, and to look at the bracket before the next. */
const PAUSES_MS = { before: 3000, after: 3000, between: 4000 };
/** Beyond this speed the organiser is in a hurry, and the pauses shrink too. */
const FAST_SPEED = 8;
const SPEED_STEP = 0.25;

export function pauseMs(which: keyof typeof PAUSES_MS, speed: number): number {
  return PAUSES_MS[which] / Math.max(1, speed / FAST_SPEED);
}

export function showingMs(games: readonly TimedGame[], speed: number): number {
  const pauses = pauseMs("before", speed) + pauseMs("after", speed) + pauseMs("between", speed);
  return Math.round(games.reduce((sum, { durationMs }) => sum + durationMs / speed + pauses, 0));
}

/** The slowest at which the games fit, and never slower than their own pace. */
export function speedToFit(games: readonly TimedGame[], minutes: number): number {
  let speed = 1;
  while (speed < FINAL_SPEEDS.max && showingMs(games, speed) > minutes * 60_000)
    speed += SPEED_STEP;
  return speed;
}

/** The most that a final takes to show by itself: the minutes chosen, unless the top speed is too slow. */
export function maxFinalMs(finalists: number, minutes: number, longestGameMs: number): number {
  const games = listOf((finalists - 1) * FINAL_BEST_OF, () => ({ durationMs: longestGameMs }));
  return Math.max(minutes * 60_000, showingMs(games, FINAL_SPEEDS.max));
}
