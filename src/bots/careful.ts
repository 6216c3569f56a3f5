import {
  type Cell,
  type Direction,
  DIRECTIONS,
  isOpen,
  nextCell,
  safeMoves,
  shortestPath,
  type Turn,
  visibleFood,
} from "../bot-api/index.ts";
import { BoardMemory } from "./board-memory.ts";
import type { BuiltInBot, RandomSource } from "./bot.ts";
import { best, leastBadMove, pick } from "./choose-move.ts";
import { type ItemPlan, ItemSense } from "./item-sense.ts";
import {
  after,
  hasWayOut,
  mostRoom,
  stepsToTail,
  withoutRiskyEdges,
  withThreats,
  withWalls,
} from "./lookahead.ts";

/** Now and then it takes any move with a way out, or it could follow its tail for ever. */
const RANDOM_MOVE_CHANCE = 0.2;

export const careful: BuiltInBot = {
  name: "careful",
  start(random) {
    const memory = new BoardMemory();
    const items = new ItemSense();
    return (turn) => {
      const plan = items.plan(turn.board ? turn : memory.recall(turn));
      const moves = turn.board ? carefulMoves(plan, random) : withLimitedView(plan, memory);
      return pick(items.mines.dodging(plan.turn, moves), random) ?? leastBadMove(turn);
    };
  },
};

/** The best moves where the whole board can be seen. */
export function carefulMoves(
  { turn, harmful, awkward }: ItemPlan,
  random: RandomSource,
): Direction[] {
  const wary = withWalls(turn, harmful);
  const cautious = withThreats(withoutRiskyEdges(wary));
  const portal = turn.board?.portals.filter(({ kind }) => kind === "next-level") ?? [];
  const toNextLevel = shortestPath(cautious, portal);
  if (toNextLevel) return [toNextLevel[0]];

  const food = visibleFood(turn);
  if (food.length === 0) return fillSpace(turn, safeMoves(cautious));
  const meal = pathRound(awkward, cautious, food);
  if (meal && hasWayOut(after(cautious, meal))) return [meal[0]];

  // A meeting of heads may not happen, so it is a smaller risk than a certain trap.
  for (const assumed of new Set([cautious, wary, turn])) {
    const moves = leastHarmful(movesWithWayOut(assumed), wary);
    if (moves.length === 0) continue;
    if (random() < RANDOM_MOVE_CHANCE) return moves;
    // The long way round to the tail uses up the slack, and so opens the board.
    return best(moves, (move) => stepsToTail(after(assumed, [move])));
  }
  return fillSpace(turn, safeMoves(cautious));
}

/** The best moves where only the view can be seen. */
function withLimitedView(plan: ItemPlan, memory: BoardMemory): Direction[] {
  const turn = withWalls(plan.turn, plan.harmful);
  const meal = pathRound(plan.awkward, turn, visibleFood(turn));
  // A ghost can't eat, so it may as well look around until it can.
  if (meal && meal.length > turn.you.ghostTurns && hasWayOut(after(turn, meal))) return [meal[0]];
  const moves = movesWithWayOut(turn);
  if (moves.length === 0) return fillSpace(plan.turn, []);
  return best(moves, (move) => memory.novelty(turn, move));
}

/** The shortest way that goes round some cells, or else the shortest of all. */
function pathRound(
  cells: readonly Cell[],
  turn: Turn,
  goals: readonly Cell[],
): ReturnType<typeof shortestPath> {
  const detour = cells.length > 0 ? shortestPath(withWalls(turn, cells), goals) : null;
  return detour ?? shortestPath(turn, goals);
}

function leastHarmful(moves: Direction[], wary: Turn): Direction[] {
  return best(moves, (move) => Number(safeMoves(wary).includes(move)));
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
