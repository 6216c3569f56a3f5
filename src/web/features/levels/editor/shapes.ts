/** The cells that a stroke covers. */
import { isOnBoard } from "../../../../engine/board.ts";
import { cellToward } from "../../../../engine/directions.ts";
import { type Cell, DIRECTIONS } from "../../../../engine/types.ts";
import { listOf } from "../../../../util/lists.ts";
import type { Size } from "../../../lib/board/layout.ts";

export interface Mirror {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

/** More than any side, so that a cell just off the board has a number of its own too. */
const STRIDE = 1024;

/** A key for maps and sets. On the largest boards a text would be too slow. */
export function numericCellKey({ x, y }: Cell): number {
  return y * STRIDE + x;
}

/** Both ends included. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return listOf(steps + 1, (step) => ({
    x: from.x + Math.round((dx * step) / (steps || 1)),
    y: from.y + Math.round((dy * step) / (steps || 1)),
  }));
}

/** A fast pointer skips cells, so the points are joined by lines. */
export function trailThrough(points: readonly Cell[]): Cell[] {
  return points.flatMap((point, index) => lineBetween(points[index - 1] ?? point, point));
}

export function frameBetween(from: Cell, to: Cell): Cell[] {
  return trailThrough([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
}

export function blockBetween(from: Cell, to: Cell): Cell[] {
  return lineBetween(from, { x: from.x, y: to.y }).flatMap((side) =>
    lineBetween(side, { x: to.x, y: side.y }),
  );
}

/** The cells that are joined to one, side by side, and hold the same. It stops at the edges. */
export function regionAround(size: Size, start: Cell, contentOf: (cell: Cell) => string): Cell[] {
  const content = contentOf(start);
  const region = [start];
  const seen = new Set([numericCellKey(start)]);
  for (const cell of region) {
    for (const direction of DIRECTIONS) {
      const next = cellToward(cell, direction);
      if (!isOnBoard(size, next) || seen.has(numericCellKey(next))) continue;
      seen.add(numericCellKey(next));
      if (contentOf(next) === content) region.push(next);
    }
  }
  return region;
}

/** The cells and their mirror images, each once. */
export function mirrored({ width, height }: Size, cells: readonly Cell[], mirror: Mirror): Cell[] {
  const images = new Map<number, Cell>();
  for (const cell of cells) {
    for (const x of mirror.leftRight ? [cell.x, width - 1 - cell.x] : [cell.x]) {
      for (const y of mirror.topBottom ? [cell.y, height - 1 - cell.y] : [cell.y]) {
        images.set(numericCellKey({ x, y }), { x, y });
      }
    }
  }
  return [...images.values()];
}
