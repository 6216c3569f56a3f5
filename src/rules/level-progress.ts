import { NO_CELL } from "../engine/board.ts";
import { drawFreeSpot } from "../engine/free-spots.ts";
import { headingOf } from "../engine/heading.ts";
import { itemAt } from "../util/lists.ts";
import type { Rule } from "../engine/state.ts";
import type { PlayableLevel } from "../levels/level.ts";
import { bodyAt } from "./starts.ts";

/** Puts the player on the first level's own start snake. */
export function beginCampaign(levels: readonly PlayableLevel[]): Rule {
  return (state) => {
    const { plan } = itemAt(levels, 0);
    const start = itemAt(plan.starts, 0);
    const body = bodyAt(state.board, start, Math.max(start.cells, plan.startLength));
    const player = state.addSnake("player", body, headingOf(start.heading));
    state.rebuildBoard(state.board, [player.head]);
  };
}

export const countMealsToGoal: Rule = (state) => {
  const { level } = state;
  if (level && state.stepsSinceMeal === 0) state.level = { ...level, eaten: level.eaten + 1 };
};

/** Once the goal is eaten, the way out appears. */
export const openWayOut: Rule = (state) => {
  const { level } = state;
  if (!level || level.eaten < level.goal || state.nextLevelPortal !== NO_CELL) return;
  state.nextLevelPortal = drawFreeSpot(state);
  if (state.nextLevelPortal === NO_CELL) return;
  state.report("goal-reached", itemAt(state.players, 0), state.nextLevelPortal);
};

/** Taking the way out stacks the whole snake on the next level's start, or wins the game. */
export function leaveLevel(levels: readonly PlayableLevel[], defaultTickMs: number): Rule {
  return (state) => {
    const player = itemAt(state.players, 0);
    if (!state.level || !player.arrived || player.head !== state.nextLevelPortal) return;
    state.report("level-left", player, player.head);

    const index = state.level.index + 1;
    const next = levels[index];
    if (!next) {
      state.end("last-level", [player.index]);
      return;
    }
    const { board, plan } = next;
    const start = itemAt(plan.starts, 0);
    const stacked = bodyAt(board, { ...start, cells: 1 }, player.length);
    state.changeBoard(board, [board.indexOf(start)]);
    state.putDown(player, stacked, headingOf(start.heading));
    state.level = { index, eaten: 0, goal: plan.goal };
    state.tickMs = plan.tickMs ?? defaultTickMs;
  };
}
