/** Checks on the helpers' arguments, which a sandboxed bot runs before it calls the host. */
import { isOnBoard } from "../engine/board.ts";
import { isDirection } from "../engine/directions.ts";
import { type Cell, type Direction, DIRECTIONS as MUTABLE, type Turn } from "../engine/types.ts";
import { InputError } from "../util/errors.ts";
import { anyOf, quote } from "../util/text.ts";

/** The four directions: up, down, left and right. */
export const DIRECTIONS: readonly Direction[] = Object.freeze([...MUTABLE]);

/** Bots are often plain JavaScript, where a typo such as "Up" would otherwise pass for a move. */
export function checkDirection(direction: unknown): void {
  if (isDirection(direction)) return;
  throw new InputError(`A direction is ${anyOf(DIRECTIONS.map(quote))}, not ${quote(direction)}.`);
}

export function goalsOnBoard(turn: Turn, goal: Cell | readonly Cell[]): Cell[] {
  const goals: readonly Cell[] = Array.isArray(goal) ? goal : [goal];
  return goals.filter((cell) => isOnBoard(turn, cell));
}
