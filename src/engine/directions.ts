import { headingOf } from "./heading.ts";
import { type Cell, type Direction, DIRECTIONS } from "./types.ts";

/** One step in each direction. */
export const OFFSETS: Readonly<Record<Direction, Readonly<Cell>>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const CLOCKWISE: Record<Direction, Direction> = {
  up: "right",
  right: "down",
  down: "left",
  left: "up",
};

/** The direction after a quarter turn to the right. */
export function turnRight(direction: Direction): Direction {
  return CLOCKWISE[direction];
}

/** The direction after a half turn. */
export function opposite(direction: Direction): Direction {
  return turnRight(turnRight(direction));
}

/** The direction after a quarter turn to the left. */
export function turnLeft(direction: Direction): Direction {
  return turnRight(opposite(direction));
}

/** The cell that lies `steps` cells away in a straight line. It may be off the board. */
export function cellToward({ x, y }: Cell, direction: Direction, steps = 1): Cell {
  const offset = OFFSETS[direction];
  return { x: x + offset.x * steps, y: y + offset.y * steps };
}

/** The direction of the one step from a cell to its neighbour, or null if they are no neighbours. */
export function directionBetween(from: Cell, to: Cell): Direction | null {
  return DIRECTIONS.find((direction) => sameCell(cellToward(from, direction), to)) ?? null;
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The number of steps between two cells on an empty board: |dx| + |dy|. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isDirection(value: unknown): value is Direction {
  return headingOf(value) !== null;
}
