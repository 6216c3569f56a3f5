/** How long a final's games take on the screen. */
import { FINAL_SPEEDS } from "../../protocol/event/organiser.ts";
import type { BracketGame } from "./bracket.ts";

/** To read who plays, to see how it ended, and to look at the bracket before the next. */
const PAUSES_MS = { before: 3000, after: 3000, between: 4000 };
/** Beyond this speed the organiser is in a hurry, and the pauses shrink too. */
const HURRIED_SPEED = 8;
const SPEED_STEP = 0.25;

export function pauseMs(which: keyof typeof PAUSES_MS, speed: number): number {
  return PAUSES_MS[which] / Math.max(1, speed / HURRIED_SPEED);
}

export function showingMs(games: readonly BracketGame[], speed: number): number {
  const pauses = pauseMs("before", speed) + pauseMs("after", speed) + pauseMs("between", speed);
  return Math.round(games.reduce((sum, { durationMs }) => sum + durationMs / speed + pauses, 0));
}

/** The slowest at which the games fit, and never slower than their own pace. */
export function speedToFit(games: readonly BracketGame[], minutes: number): number {
  let speed = 1;
  while (speed < FINAL_SPEEDS.max && showingMs(games, speed) > minutes * 60_000)
    speed += SPEED_STEP;
  return speed;
}
