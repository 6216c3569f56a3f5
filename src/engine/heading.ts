import { type Direction, DIRECTIONS } from "./types.ts";

/** A direction as the engine holds it: its index in `DIRECTIONS`. */
export type Heading = 0 | 1 | 2 | 3;

export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const HEADINGS: readonly Heading[] = [UP, DOWN, LEFT, RIGHT];

export function reverseOf(heading: Heading): Heading {
  return (heading ^ 1) as Heading;
}

/** A bit for each heading. It has no branch, since the processor could not predict one. */
export function headingBits(up: boolean, down: boolean, left: boolean, right: boolean): number {
  return (+up << UP) | (+down << DOWN) | (+left << LEFT) | (+right << RIGHT);
}

export function directionOf(heading: Heading): Direction {
  return DIRECTIONS[heading];
}

/** Null for anything that is no direction, since moves come from other people's code. */
export function headingOf(move: Direction): Heading;
export function headingOf(move: unknown): Heading | null;
export function headingOf(move: unknown): Heading | null {
  if (typeof move !== "string") return null;
  // It has no branch on the direction, since the processor could not predict one.
  const place =
    +(move === "up") + 2 * +(move === "down") + 3 * +(move === "left") + 4 * +(move === "right");
  return place === 0 ? null : ((place - 1) as Heading);
}
