import { toggle } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";

export const timeOptions = {
  timePoints: toggle("Time points", "1 point every 3 seconds, and 25 every minute."),
};

const POINT_PERIOD_MS = 3000;
const BONUS_PERIOD_MS = 60_000;
const BONUS_POINTS = 25;

/** Staying alive earns a point every few seconds of game time, and a bonus every minute. */
export const scoreTime: Rule = (state) => {
  const points =
    state.periodsEnded(POINT_PERIOD_MS) + BONUS_POINTS * state.periodsEnded(BONUS_PERIOD_MS);
  for (const player of state.living) player.score += points;
};
