import { isOnBoard } from "../engine/board.ts";
import { cellToward, isDirection } from "../engine/directions.ts";
import { directionOf, type Heading, headingOf } from "../engine/heading.ts";
import { InputError } from "../util/errors.ts";
import { anyOf, quote } from "../util/text.ts";
import {
  type Cell,
  type Direction,
  DIRECTIONS as ENGINE_DIRECTIONS,
  type Turn,
} from "../engine/types.ts";
import { cellsInSight, chartOf } from "./chart.ts";
import { safeAtAGlance } from "./glance.ts";

/** The four directions: up, down, left and right. */
export const DIRECTIONS: readonly Direction[] = Object.freeze([...ENGINE_DIRECTIONS]);

/**
 * The moves that hit no wall, deadly hazard or snake, as things lie now. A tail counts as part of
 * its snake, and another head may still move to the same cell. The list may be empty.
 *
 * @example
 * return safeMoves(turn)[0] ?? "up";
 */
export function safeMoves(turn: Turn): Direction[] {
  return safeAtAGlance(turn) ?? chartOf(turn).safeHeadings.map(directionOf);
}

/**
 * The cell that one step leads to, from your head or from another cell. It follows wrapping edges,
 * portals and tunnels. Past a solid edge the cell is off the board, and for a portal that could
 * lead anywhere it is the portal's own.
 */
export function nextCell(turn: Turn, direction: Direction, from: Cell = turn.you.head): Cell {
  const heading = checkedHeading(direction);
  if (!isOnBoard(turn, from)) return cellToward(from, direction);
  const chart = chartOf(turn);
  return chart.board.cellOf(chart.landing(chart.board.indexOf(from), heading));
}

/**
 * Whether a head could rest on a cell: it is on the board, with no wall, deadly hazard, snake or
 * fixed portal. A cell that you can't see counts as open.
 */
export function isOpen(turn: Turn, cell: Cell): boolean {
  const chart = chartOf(turn);
  return isOnBoard(turn, cell) && chart.isOpen(chart.board.indexOf(cell));
}

/** The cells with food: all of them, or those in your view where the board is hidden. */
export function visibleFood(turn: Turn): Cell[] {
  const food = turn.board?.food ?? cellsInSight(turn).filter(({ kind }) => kind === "food");
  return food.map(({ x, y }) => ({ x, y }));
}

/** Bots are often plain JavaScript, where a slip such as "Up" would otherwise pass for a move. */
export function checkedHeading(direction: unknown): Heading {
  if (isDirection(direction)) return headingOf(direction);
  throw new InputError(`A direction is ${anyOf(DIRECTIONS.map(quote))}, not ${quote(direction)}.`);
}
