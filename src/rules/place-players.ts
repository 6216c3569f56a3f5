import type { Board, CellIndex, SnakeStart } from "../engine/board.ts";
import { headingOf, reverseOf } from "../engine/heading.ts";
import { choice, number } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { InputError } from "../util/errors.ts";
import { itemAt, listOf } from "../util/lists.ts";
import { counted } from "../util/text.ts";
import type { StartLayout } from "./start-layouts.ts";
import { floorRun, LANE_LENGTH, searchPlaces } from "./straight-runs.ts";

export const startOptions = {
  startLength: number("Start length", 1, MAX_SIDE, "Segments at the start."),
  start: choice("Start", ["fixed", "random"], "Where the snakes begin."),
};

/** Puts the players on a level's own starts, or else where the layout says. */
export function placePlayers(players: number, length: number, layout: StartLayout): Rule {
  return (state) => {
    const { board } = state;
    const { starts: levelStarts } = board.plan;
    const starts = levelStarts.length > 0 ? levelStarts : layout(state, players, length);
    if (!starts) {
      throw new InputError(
        `${counted(players, "snake")} of length ${length} can't start on a ${board.width}×${board.height} board. Lower options.startLength or players, or raise options.width and options.height.`,
      );
    }
    const taken = starts.slice(0, players);
    for (const start of taken) {
      state.addSnake("player", bodyAt(board, start, length), headingOf(start.heading));
    }
    state.floorOrigins = taken.map((start) => board.indexOf(start));
    while (state.players.length < players) addPlayerAnywhere(state, length);
  };
}

/** A body that lies on a start's cells, with any further segments stacked on the last. */
export function bodyAt(board: Board, start: SnakeStart, length: number): CellIndex[] {
  const backwards = reverseOf(headingOf(start.heading));
  const cells = floorRun(board, board.indexOf(start), backwards, start.cells);
  return listOf(length, (segment) => itemAt(cells, Math.min(segment, cells.length - 1)));
}

/** For a level with too few starts: stacked on a free cell, with as much room ahead as there is. */
function addPlayerAnywhere(state: GameState, length: number): void {
  for (let room = LANE_LENGTH; room >= 0; room--) {
    const found = searchPlaces(state, (head, heading) => {
      const run = floorRun(state.board, head, heading, room + 1);
      const isClear = run.length > room && run.every((at) => state.isFree(at));
      return isClear ? { head, heading } : null;
    });
    if (!found) continue;
    const body = listOf(length, () => found.head);
    state.addSnake("player", body, found.heading);
    return;
  }
  throw new InputError(`The level has room for ${counted(state.players.length, "player")} only.`);
}
