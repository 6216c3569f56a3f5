/**
 * Goes for the nearest food, unless that leads into a trap. Where it sees only part of the board,
 * it remembers the food that it has passed.
 */
import {
  type Cell,
  type Direction,
  mark,
  reachableRoom,
  safeMoves,
  sameCell,
  shortestPath,
  type Turn,
  visibleFood,
} from "snakeyard/bot";

export const name = "Forager";
export const color = "#e76f51";

/** A variable at the top of the file lasts for one game. */
let knownFood: Cell[] = [];

export function move(turn: Turn): Direction {
  rememberFood(turn);
  const moves = roomiestMoves(turn);
  const path = shortestPath(turn, knownFood);
  if (path && moves.includes(path[0])) return path[0];
  return moves.includes(turn.you.heading) ? turn.you.heading : (moves[0] ?? turn.you.heading);
}

function rememberFood(turn: Turn): void {
  const isOutOfSight = (food: Cell): boolean =>
    !turn.board && !turn.view.cells.some((cell) => sameCell(cell, food));
  knownFood = [...knownFood.filter(isOutOfSight), ...visibleFood(turn)];
  for (const food of knownFood) mark(food, "food");
}

/** The moves with ample room, or if there are none, those with the most. */
function roomiestMoves(turn: Turn): Direction[] {
  const ample = 2 * turn.you.length;
  const choices = safeMoves(turn).map((way) => ({ way, room: reachableRoom(turn, way, ample) }));
  const most = Math.max(...choices.map(({ room }) => room));
  return choices.filter(({ room }) => room === most).map(({ way }) => way);
}
