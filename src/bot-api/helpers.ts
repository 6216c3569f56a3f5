/** The helpers that work on an obstacle map. In the sandbox, the host keeps that map for the bot. */
import { isOnBoard } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import type { Cell, Direction, Turn } from "../engine/types.ts";
import { checkDirection, goalsOnBoard } from "./arguments.ts";
import { isCurrentTurn } from "./host.ts";
import { ObstacleMap } from "./obstacle-map.ts";
import { countRoom, findPath } from "./search.ts";
import { traitsOf } from "./traits.ts";
import { hasNeckBehind, safeMovesInView } from "./view.ts";

let cached: { turn: Turn; map: ObstacleMap } | undefined;

/** A bot asks many questions about one turn, so the last map is cached. */
function mapOf(turn: Turn): ObstacleMap {
  if (cached?.turn !== turn) cached = { turn, map: new ObstacleMap(turn, traitsOf(turn)) };
  return cached.map;
}

/**
 * The moves that hit no wall, deadly hazard or snake, as things lie now. A tail counts as part of
 * its snake, and another head may still move to the same cell. A hazard is deadly, to every helper,
 * if it would take the last of your health. The list may be empty.
 *
 * @example
 * return safeMoves(turn)[0] ?? "up";
 */
export function safeMoves(turn: Turn): Direction[] {
  const isViewEnough =
    isCurrentTurn(turn) && (!traitsOf(turn).mayReverse || hasNeckBehind(turn.you));
  return (isViewEnough ? safeMovesInView(turn) : undefined) ?? mapOf(turn).safeMoves();
}

/**
 * The cell that one step leads to, from your head or from another cell. It follows wrapping edges,
 * portals and tunnels. Past a solid edge the cell is off the board, and for a portal that could
 * lead anywhere it is the portal's own.
 */
export function nextCell(turn: Turn, direction: Direction, from: Cell = turn.you.head): Cell {
  checkDirection(direction);
  if (!isOnBoard(turn, from)) return cellToward(from, direction);
  return mapOf(turn).nextCell(from, direction);
}

/**
 * Whether a head could rest on a cell: it is on the board, with no wall, deadly hazard, snake or
 * fixed portal. A cell that you can't see counts as open.
 */
export function isOpen(turn: Turn, cell: Cell): boolean {
  return mapOf(turn).isOpenCell(cell);
}

/**
 * The moves of a shortest way from your head to a cell, or to the nearest of several. Null if there
 * is none. It goes round all that is in the way now, and its first move is always a safe one. The
 * goal itself may lie under a snake, so you can follow a tail.
 *
 * @example
 * const path = shortestPath(turn, visibleFood(turn));
 * if (path) return path[0];
 */
export function shortestPath(
  turn: Turn,
  goal: Cell | readonly Cell[],
): [Direction, ...Direction[]] | null {
  const goals = goalsOnBoard(turn, goal);
  return goals.length === 0 ? null : findPath(mapOf(turn), goals);
}

/**
 * How many open cells you could reach by starting with this move, as things lie now: 0 if the move
 * is not safe. Less than your length means a trap. Counting stops at `enough`, which saves work.
 *
 * @example
 * const roomy = safeMoves(turn).filter((move) => reachableRoom(turn, move) >= turn.you.length);
 */
export function reachableRoom(turn: Turn, move: Direction, enough = Infinity): number {
  const map = mapOf(turn);
  checkDirection(move);
  return countRoom(map, move, enough);
}
