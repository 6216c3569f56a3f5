import type { Rule } from "../engine/state.ts";

const POINT_PERIOD_MS = 3000;
const BONUS_PERIOD_MS = 60_000;
const BONUS_POINTS = 25;

/** Staying alive earns a point every few seconds of game time, and a bonus every minute. */
export const scoreTime: Rule = (state) => {
  const points =
    state.periodsEnded(POINT_PERIOD_MS) + BONUS_POINTS * state.periodsEnded(BONUS_PERIOD_MS);
  for (const player of state.players) if (player.alive) player.score += points;
};
