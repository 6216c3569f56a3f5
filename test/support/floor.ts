/** Looking over a board's floor, without the engine's help. */
import { cellToward } from "../../src/engine/directions.ts";
import { type Cell, DIRECTIONS, type Position } from "../../src/engine/types.ts";
import { cellKey } from "../../src/levels/level-plan.ts";

export const keysOf = (cells: readonly Cell[]) => new Set(cells.map(cellKey));

export const neighboursOf = (cell: Cell) => DIRECTIONS.map((way) => cellToward(cell, way));

export function floorCellsOf({ width, height, walls, hazards, portals }: Position): Cell[] {
  const blocked = keysOf([...walls, ...hazards, ...portals.filter(({ to }) => to)]);
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  })).filter((cell) => !blocked.has(cellKey(cell)));
}

/** Splits cells into the groups that hang together. */
export function islandsOf(cells: readonly Cell[]): Cell[][] {
  const left = keysOf(cells);
  return cells.flatMap((first) => {
    if (!left.delete(cellKey(first))) return [];
    const island = [first];
    for (const cell of island) {
      island.push(...neighboursOf(cell).filter((next) => left.delete(cellKey(next))));
    }
    return [island];
  });
}

/** The width and height of the smallest rectangle round some cells. */
export function extentOf(cells: readonly Cell[]) {
  const span = (values) => Math.max(...values) - Math.min(...values) + 1;
  return [span(cells.map(({ x }) => x)), span(cells.map(({ y }) => y))];
}

/** A snake's body and the five cells ahead of it. */
export const withLane = ({ body, heading }) => [
  ...body,
  ...[1, 2, 3, 4, 5].map((steps) => cellToward(body[0], heading, steps)),
];
