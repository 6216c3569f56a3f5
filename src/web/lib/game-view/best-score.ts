import type { Position } from "../../../engine/types.ts";

/** The best score in some seats, or in all if none is given. */
export function bestScore({ snakes }: Position, seats: readonly number[]): number {
  const counted = snakes.filter(
    ({ role }, seat) => role === "player" && (seats.length === 0 || seats.includes(seat)),
  );
  return Math.max(...counted.map(({ score }) => score));
}
