/** Where the board lies on its canvas. */
import type { Cell } from "../../../engine/types.ts";
import { clamp } from "./easing.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The space that a board may fill, in CSS pixels. */
export interface Viewport extends Size {
  readonly pixelRatio: number;
  /** A quarter turn anticlockwise, so that the game's "right" points up the screen. */
  readonly rotated?: boolean;
}

/** All lengths are in device pixels. */
export interface Layout {
  /** The whole canvas: the cells and the rim round them. */
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  readonly rim: number;
  readonly pixelRatio: number;
  /** From the game's coordinates, where whole numbers are the centres of cells, to the canvas. */
  readonly matrix: readonly [a: number, b: number, c: number, d: number, e: number, f: number];
}

/** Cells this large are cut to whole pixels. For smaller ones that would waste too much room. */
const WHOLE_PIXELS_FROM = 20;

export function layOut(board: Size, viewport: Viewport): Layout {
  const { pixelRatio, rotated } = viewport;
  const [columns, rows] = rotated ? [board.height, board.width] : [board.width, board.height];
  const [across, down] = [viewport.width * pixelRatio, viewport.height * pixelRatio];
  const rim = Math.round(clamp(Math.max(across, down) / 80, 4 * pixelRatio, 12 * pixelRatio));
  const fits = (pixels: number, cells: number): number => (Math.floor(pixels) - 2 * rim) / cells;
  const largest = Math.max(0, Math.min(fits(across, columns), fits(down, rows)));
  const cell = largest < WHOLE_PIXELS_FROM ? largest : Math.floor(largest);
  const right = rim + (columns - 0.5) * cell;
  const bottom = rim + (rows - 0.5) * cell;
  return {
    width: cell && Math.round(columns * cell) + 2 * rim,
    height: cell && Math.round(rows * cell) + 2 * rim,
    cell,
    rim,
    pixelRatio,
    matrix: rotated
      ? [0, -cell, -cell, 0, right, bottom]
      : [cell, 0, 0, -cell, rim + cell / 2, bottom],
  };
}

export function pixelOf({ matrix: [a, b, c, d, e, f] }: Layout, { x, y }: Cell): Cell {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}
