/** Places a name tag so that it hides no other. All lengths are in device pixels. */
import { clamp } from "./easing.ts";
import type { Size } from "./layout.ts";

/** `x` and `y` are its centre. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** How many tags may stand one beyond another on a side of a head. */
const ROWS = 3;

/** The box moved down by `drop`, and then as little as brings it onto the canvas. */
export function placeTag(box: Box, drop: number, canvas: Size): Box {
  const { width, height } = box;
  return {
    x: clamp(box.x, width / 2, canvas.width - width / 2),
    y: clamp(box.y + drop, height / 2, canvas.height - height / 2),
    width,
    height,
  };
}

/**
 * How far below its head a tag should hang: `wanted` if that place is free, else as far on the
 * other side, else further out. If no place is free, it stays at `wanted`.
 */
export function freeOffset(
  atHead: Box,
  wanted: number,
  taken: readonly Box[],
  canvas: Size,
): number {
  for (let row = 0; row < ROWS; row++) {
    const further = wanted + Math.sign(wanted) * row * atHead.height * 1.1;
    for (const drop of [further, -further]) {
      const box = placeTag(atHead, drop, canvas);
      if (!taken.some((other) => overlap(box, other))) return drop;
    }
  }
  return wanted;
}

function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
  );
}
