import {
  type Direction,
  safeMoves,
  shortestPath,
  type Turn,
  visibleFood,
} from "../bot-api/index.ts";
import type { BuiltInBot, RandomSource } from "./bot.ts";
import { leastBadMove, pick } from "./choose-move.ts";

/** High enough to cover ground, and low enough not to follow an edge for ever. */
const STRAIGHT_ON_CHANCE = 0.85;

export const greedy: BuiltInBot = {
  name: "greedy",
  start: (random) => (turn) => shortestPath(turn, visibleFood(turn))?.[0] ?? roam(turn, random),
};

function roam(turn: Turn, random: RandomSource): Direction {
  const moves = safeMoves(turn);
  const { heading } = turn.you;
  if (moves.includes(heading) && random() < STRAIGHT_ON_CHANCE) return heading;
  return pick(moves, random) ?? leastBadMove(turn);
}
