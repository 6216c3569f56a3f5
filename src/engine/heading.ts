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

export function directionOf(heading: Heading): Direction {
  return DIRECTIONS[heading];
}

/** Null for anything that is no direction, since moves come from other people's code. */
export function headingOf(move: Direction): Heading;
export function headingOf(move: unknown): Heading | null;
export function headingOf(move: unknown): Heading | null {
  switch (move) {
    case "up":
      return UP;
    case "down":
      return DOWN;
    case "left":
      return LEFT;
    case "right":
      return RIGHT;
    default:
      return null;
  }
}
