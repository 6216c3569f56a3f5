import { NO_CELL } from "../engine/board.ts";
import { drawFreeSpot } from "../engine/free-spots.ts";
import type { Rule } from "../engine/state.ts";

export function boostedTickMs(tickMs: number): number {
  return Math.max(1, Math.floor(tickMs / 2));
}

/** A boost doubles the speed. Any meal ends that, and takes an uneaten boost away. */
export function takeBoosts(normalTickMs: number): Rule {
  return (state) => {
    for (const player of state.players) {
      if (!player.arrived || !state.grid.takeBoost(player.head)) continue;
      player.boosted = true;
      state.tickMs = boostedTickMs(normalTickMs);
      state.report("boosted", player, player.head);
    }
    if (state.stepsSinceMeal > 0) return;
    for (const player of state.players) player.boosted = false;
    state.tickMs = normalTickMs;
    state.grid.clearBoosts();
  };
}

/** At the start and after each meal, a boost appears with some chance. */
export function offerBoost(percent: number): Rule {
  return (state) => {
    if (state.stepsSinceMeal === 0) state.boostDue = percent > 0 && state.random.chance(percent);
    const spot = state.boostDue ? drawFreeSpot(state) : NO_CELL;
    if (spot === NO_CELL) return;
    state.grid.addBoost(spot);
    state.boostDue = false;
  };
}
