import {
  type Direction,
  DIRECTIONS,
  isOpen,
  nextCell,
  safeMoves,
  shortestPath,
  type Turn,
  visibleFood,
} from "../bot-api/index.ts";
import type { BuiltInBot, Chance } from "./bot.ts";
import { best, lastResort, pick } from "./choosing.ts";
import {
  after,
  hasWayOut,
  mostRoom,
  stepsToTail,
  withoutRiskyEdges,
  withThreats,
} from "./foresight.ts";
import { Memory } from "./memory.ts";

/** Now and then it takes any move with a way out, or it could follow its tail for ever. */
const RESTLESS_CHANCE = 0.2;

export const careful: BuiltInBot = {
  name: "careful",
  start(random) {
    const memory = new Memory();
    return (turn) => {
      const moves = turn.board ? inTheOpen(turn, random) : inTheDark(turn, memory);
      return pick(moves, random) ?? lastResort(turn);
    };
  },
};

/** The best moves where the whole board can be seen. */
function inTheOpen(turn: Turn, random: Chance): Direction[] {
  const wary = withThreats(withoutRiskyEdges(turn));
  const portal = turn.board?.portals.filter(({ kind }) => kind === "next-level") ?? [];
  const wayOn = shortestPath(wary, portal);
  if (wayOn) return [wayOn[0]];

  const food = visibleFood(turn);
  if (food.length === 0) return fillSpace(turn, safeMoves(wary));
  const meal = shortestPath(wary, food);
  if (meal && hasWayOut(after(wary, meal))) return [meal[0]];

  // A meeting of heads may not happen, so it is a smaller risk than a certain trap.
  for (const world of new Set([wary, turn])) {
    const moves = movesWithWayOut(world);
    if (moves.length === 0) continue;
    if (random() < RESTLESS_CHANCE) return moves;
    // The long way round to the tail uses up the slack, and so opens the board.
    return best(moves, (move) => stepsToTail(after(world, [move])));
  }
  return fillSpace(turn, safeMoves(wary));
}

/** The best moves where only the view can be seen. */
function inTheDark(seen: Turn, memory: Memory): Direction[] {
  const turn = memory.recall(seen);
  const meal = shortestPath(turn, visibleFood(turn));
  // A ghost can't eat, so it may as well look around until it can.
  if (meal && meal.length > turn.you.ghostTurns && hasWayOut(after(turn, meal))) return [meal[0]];
  const moves = movesWithWayOut(turn);
  if (moves.length === 0) return fillSpace(turn, []);
  return best(moves, (move) => memory.novelty(turn, move));
}

function movesWithWayOut(turn: Turn): Direction[] {
  return safeMoves(turn).filter((move) => hasWayOut(after(turn, [move])));
}

/** Keeps the most room, and hugs whatever is solid so as to leave no gaps. */
function fillSpace(turn: Turn, unthreatened: readonly Direction[]): Direction[] {
  const roomiest = best(safeMoves(turn), (move) => {
    const room = mostRoom(after(turn, [move]));
    return unthreatened.includes(move) ? room : room / 2;
  });
  return best(roomiest, (move) => {
    const cell = nextCell(turn, move);
    return DIRECTIONS.filter((side) => !isOpen(turn, nextCell(turn, side, cell))).length;
  });
}
