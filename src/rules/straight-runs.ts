/** Straight runs of cells, for placing snakes and keeping their way clear. */
import type { Board, CellIndex } from "../engine/board.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { countWork } from "../engine/work.ts";
import { itemAt } from "../util/lists.ts";

/** So many cells ahead of a snake are kept clear at its start. */
export const LANE_LENGTH = 5;

/** Up to `length` floor cells in a row, from `first` on. It stops at anything else. */
export function floorRun(
  board: Board,
  first: CellIndex,
  heading: Heading,
  length: number,
): CellIndex[] {
  const cells: CellIndex[] = [];
  for (let at = first; cells.length < length && board.isFloor(at);) {
    cells.push(at);
    at = board.adjacent(at, heading);
  }
  countWork(4 + 2 * cells.length);
  return cells;
}

/** The body of a straight snake, head first, or null if it is not all on the floor. */
export function lineOf(
  board: Board,
  head: CellIndex,
  heading: Heading,
  length: number,
): CellIndex[] | null {
  const cells = floorRun(board, head, reverseOf(heading), length);
  return cells.length === length ? cells : null;
}

/** The floor just ahead of a snake. */
export function laneOf(board: Board, snake: SnakeState): CellIndex[] {
  return floorRun(board, board.adjacent(snake.head, snake.heading), snake.heading, LANE_LENGTH);
}

/** Tries every cell with every heading, in random order, until an attempt gives something. */
export function searchPlaces<Found>(
  { board, random }: GameState,
  attempt: (head: CellIndex, heading: Heading) => Found | null,
): Found | null {
  return random.search(board.indexCount * HEADINGS.length, (index) =>
    attempt(Math.floor(index / HEADINGS.length), itemAt(HEADINGS, index % HEADINGS.length)),
  );
}
