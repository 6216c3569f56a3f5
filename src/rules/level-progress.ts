import { NO_CELL } from "../engine/board.ts";
import { drawFreeCell } from "../engine/free-cell.ts";
import { headingOf } from "../engine/heading.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { PlayableLevel } from "../levels/level.ts";
import { itemAt } from "../util/lists.ts";
import { LEVEL_EXIT, levelProgress } from "./common-fields.ts";
import { bodyAt } from "./place-players.ts";

/** Puts the player on the first level's own start snake. */
export function beginCampaign(levels: readonly PlayableLevel[]): Rule {
  return (state) => {
    const { plan } = itemAt(levels, 0);
    const start = itemAt(plan.starts, 0);
    const body = bodyAt(state.board, start, Math.max(start.cells, plan.startLength));
    state.floorOrigins = [state.addSnake("player", body, headingOf(start.heading)).head];
  };
}

export const countMealsToGoal = withState([levelProgress], (state) => {
  const level = state.get(levelProgress);
  if (level && state.hasMeal) state.set(levelProgress, { ...level, eaten: level.eaten + 1 });
});

/** Once the goal is eaten, the portal to the next level appears. */
export const spawnLevelExit = withState([levelProgress, LEVEL_EXIT], (state) => {
  const level = state.get(levelProgress);
  if (!level || level.eaten < level.goal || state.grid.findItem(LEVEL_EXIT)) return;
  const at = drawFreeCell(state);
  if (at === NO_CELL) return;
  state.grid.addItem(LEVEL_EXIT, at);
  state.report("goal-reached", itemAt(state.players, 0), at);
});

/** Taking that portal stacks the whole snake on the next level's start, or wins the game. */
export function leaveLevel(levels: readonly PlayableLevel[], defaultTickMs: number): Rule {
  return withState([levelProgress, LEVEL_EXIT], (state) => {
    const level = state.get(levelProgress);
    const player = itemAt(state.players, 0);
    if (!level || !player.arrived || player.head !== state.grid.findItem(LEVEL_EXIT)?.at) return;
    state.report("level-left", player, player.head);

    const index = level.index + 1;
    const next = levels[index];
    if (!next) {
      state.end("last-level", [player.index]);
      return;
    }
    const { board, plan } = next;
    const start = itemAt(plan.starts, 0);
    const stacked = bodyAt(board, { ...start, cells: 1 }, player.length);
    state.replaceBoard(board, [board.indexOf(start)]);
    state.placeBody(player, stacked, headingOf(start.heading));
    state.set(levelProgress, { index, eaten: 0, goal: plan.goal });
    state.normalTickMs = state.tickMs = plan.tickMs ?? defaultTickMs;
  });
}
