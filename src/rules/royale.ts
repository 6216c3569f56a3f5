import type { Board } from "../engine/board.ts";
import { DIRECTIONS, type Cell } from "../engine/types.ts";
import type { Rule } from "../engine/state.ts";
import { cellsOf } from "./site.ts";

/** How many rows or columns of hazard lie along each side. */
type Margins = Record<(typeof DIRECTIONS)[number], number>;

/** Boards that this rule made, and so need not be looked over again at each step. */
const knownMargins = new WeakMap<Board, Margins>();

/**
 * Every so many turns, hazards close in by one cell from a side drawn by lot. How far they have
 * come is read off the board, so this goes on rightly from any position.
 */
export function closeIn(everyTurns: number): Rule {
  return (state) => {
    const { board } = state;
    const known = knownMargins.get(board);
    const due = Math.floor(state.turn / everyTurns);
    if (known ? isDone(board, known, due) : due + board.plan.hazards.length === 0) return;

    const margins = { ...(known ?? marginsOf(board)) };
    while (!isDone(board, margins, due)) margins[state.random.pick(DIRECTIONS)]++;
    const hazards = cellsOf({ x: 0, y: 0, width: board.width, height: board.height })
      .filter((cell) => isInMargins(board, margins, cell))
      .sort((a, b) => a.x - b.x || a.y - b.y);
    state.rebuildBoard(board.with({ hazards }));
    knownMargins.set(state.board, margins);
  };
}

function isDone(
  { width, height }: Board,
  { up, down, left, right }: Margins,
  due: number,
): boolean {
  return up + down + left + right >= due || left + right >= width || up + down >= height;
}

function isInMargins({ width, height }: Board, margins: Margins, { x, y }: Cell): boolean {
  return (
    x < margins.left || x >= width - margins.right || y < margins.down || y >= height - margins.up
  );
}

/** What lies outside the smallest rectangle that holds every safe cell. */
function marginsOf(board: Board): Margins {
  const { width, height } = board;
  const margins = { up: height, down: height, left: width, right: width };
  for (const { x, y } of cellsOf({ x: 0, y: 0, width, height })) {
    if (board.hazardDepthAt(board.indexAt(x, y)) > 0) continue;
    margins.left = Math.min(margins.left, x);
    margins.right = Math.min(margins.right, width - 1 - x);
    margins.down = Math.min(margins.down, y);
    margins.up = Math.min(margins.up, height - 1 - y);
  }
  return margins;
}
