/** What the writer and the reader of a packed turn share. */
import type { CellKind } from "../engine/types.ts";

/** Stands for null. */
export const NONE = -0x7fff_ffff;

/** A number that may outgrow one word takes two: how many of these it holds, and the rest. */
export const WIDE = 0x4000_0000;

export const CELL_KINDS = Object.keys({
  empty: true,
  wall: true,
  snake: true,
  self: true,
  hazard: true,
  portal: true,
  food: true,
  boost: true,
} satisfies Record<CellKind, true>) as CellKind[];
