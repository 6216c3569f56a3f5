import {
  type Direction,
  nextCell,
  sameCell,
  type Turn,
  turnLeft,
  turnRight,
} from "../bot-api/index.ts";
import type { RandomSource } from "./bot.ts";

export function pick(moves: readonly Direction[], random: RandomSource): Direction | undefined {
  return moves[Math.floor(random() * moves.length)];
}

/** All the moves that share the highest value. */
export function best(
  moves: readonly Direction[],
  valueOf: (move: Direction) => number,
): Direction[] {
  if (moves.length < 2) return [...moves];
  const values = moves.map(valueOf);
  const highest = Math.max(...values);
  return moves.filter((_, index) => values[index] === highest);
}

/** For when no move is safe: a tail may move off in time, and a snake may give way. A wall won't. */
export function leastBadMove(turn: Turn): Direction {
  const { heading, tail } = turn.you;
  const { ahead, left, right } = turn.view;
  const ways = [
    { move: heading, kind: ahead },
    { move: turnLeft(heading), kind: left },
    { move: turnRight(heading), kind: right },
  ];
  const way =
    ways.find(({ move }) => sameCell(nextCell(turn, move), tail)) ??
    ways.find(({ kind }) => kind === "snake") ??
    ways.find(({ kind }) => kind === "self");
  return way?.move ?? heading;
}
