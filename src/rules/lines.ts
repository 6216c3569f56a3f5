/** Straight runs of cells, for placing snakes and keeping their way clear. */
import type { Board, CellIndex } from "../engine/board.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import { itemAt } from "../util/lists.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";

/** So many cells ahead of a snake are kept clear at its start. */
export const LANE_LENGTH = 5;

/** Up to `length` floor spots in a row, from `first` on. It stops at anything else. */
export function floorRun(
  board: Board,
  first: CellIndex,
  heading: Heading,
  length: number,
): CellIndex[] {
  const spots: CellIndex[] = [];
  for (let spot = first; spots.length < length && board.isFloor(spot);) {
    spots.push(spot);
    spot = board.adjacent(spot, heading);
  }
  return spots;
}

/** The body of a straight snake, head first, or null if it is not all on the floor. */
export function lineOf(
  board: Board,
  head: CellIndex,
  heading: Heading,
  length: number,
): CellIndex[] | null {
  const spots = floorRun(board, head, reverseOf(heading), length);
  return spots.length === length ? spots : null;
}

/** The floor just ahead of a snake. */
export function laneOf(board: Board, snake: SnakeState): CellIndex[] {
  return floorRun(board, board.adjacent(snake.head, snake.heading), snake.heading, LANE_LENGTH);
}

/** Tries every spot with every heading, in random order, until an attempt gives something. */
export function searchPlaces<Found>(
  { board, random }: GameState,
  attempt: (head: CellIndex, heading: Heading) => Found | null,
): Found | null {
  return random.search(board.indexCount * HEADINGS.length, (index) =>
    attempt(Math.floor(index / HEADINGS.length), itemAt(HEADINGS, index % HEADINGS.length)),
  );
}
