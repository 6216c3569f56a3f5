import type { Cell, Turn } from "../../../../bot-api/index.ts";

/** A window moves so many cells at a time, so that its graph lasts for some turns. */
const SHIFT = 4;

/** The columns or the rows of a window. They may reach across an edge that wraps. */
export interface Span {
  readonly start: number;
  readonly length: number;
  /** That of the whole board. */
  readonly side: number;
}

/** The part of the board that is searched. All beyond it counts as wall. */
export interface SearchWindow {
  readonly columns: Span;
  readonly rows: Span;
  readonly wraps: boolean;
}

/** All of a small board, and of a large one the part round our head, so that size costs nothing. */
export function windowOf({ width, height, edges, you }: Turn, maxSide: number): SearchWindow {
  const wraps = edges === "wrap";
  const spanOf = (head: number, side: number): Span => {
    if (side <= maxSide) return { start: 0, length: side, side };
    const wanted = SHIFT * Math.round((head - maxSide / 2) / SHIFT);
    const start = wraps ? (wanted + side) % side : Math.max(0, Math.min(side - maxSide, wanted));
    return { start, length: maxSide, side };
  };
  return { columns: spanOf(you.head.x, width), rows: spanOf(you.head.y, height), wraps };
}

/** How far into a span a coordinate lies. It is `length` or more for one that lies outside. */
export function offsetIn({ start, side }: Span, coordinate: number): number {
  if (coordinate < 0 || coordinate >= side) return side;
  return coordinate - start + (coordinate < start ? side : 0);
}

export function coordinateAt({ start, side }: Span, offset: number): number {
  return (start + offset) % side;
}

/** The cell of a window that is nearest to any of some cells. */
export function nearestInside(
  { columns, rows, wraps }: SearchWindow,
  cells: readonly Cell[],
): Cell {
  const clamp = (span: Span, coordinate: number): [inside: number, gap: number] => {
    const offset = offsetIn(span, coordinate);
    if (offset < span.length) return [coordinate, 0];
    const [below, above] = [span.side - offset, offset - span.length + 1];
    const isBelow = wraps ? below < above : coordinate < span.start;
    return isBelow ? [span.start, below] : [coordinateAt(span, span.length - 1), above];
  };
  let nearest = { x: columns.start, y: rows.start };
  let least = Infinity;
  for (const cell of cells) {
    const [[x, across], [y, along]] = [clamp(columns, cell.x), clamp(rows, cell.y)];
    if (across + along < least) [nearest, least] = [{ x, y }, across + along];
  }
  return nearest;
}
