/** Most turns, the three cells beside the head settle which moves are safe, and no chart is needed. */
import { OFFSETS, turnLeft, turnRight } from "../engine/directions.ts";
import { listOf } from "../util/lists.ts";
import { type CellKind, type Direction, DIRECTIONS, type Turn } from "../engine/types.ts";
import { isAsGiven } from "./host.ts";
import { traitsOf } from "./traits.ts";

/** Large enough to show in any sum of three. */
const UNSURE = 8;

/** 1 if a head can move onto it. What a hazard or a portal does, a view does not show. */
const OPENNESS: Record<CellKind, number> = {
  empty: 1,
  food: 1,
  boost: 1,
  wall: 0,
  snake: 0,
  self: 0,
  hazard: UNSURE,
  portal: UNSURE,
};

/** The safe moves, by a bit each for ahead, left and right. */
function answersFacing(ahead: Direction): Direction[][] {
  const sides = [ahead, turnLeft(ahead), turnRight(ahead)];
  return listOf(UNSURE, (open) =>
    DIRECTIONS.filter((move) => sides.some((side, bit) => side === move && open & (1 << bit))),
  );
}

const ANSWERS: Record<Direction, Direction[][]> = {
  up: answersFacing("up"),
  down: answersFacing("down"),
  left: answersFacing("left"),
  right: answersFacing("right"),
};

/** Undefined if it takes more than a glance. */
export function safeAtAGlance(turn: Turn): Direction[] | undefined {
  const { you, view } = turn;
  if (!isAsGiven(turn) || !you.alive || you.length === 1) return undefined;
  if (traitsOf(turn).mayReverse && !hasNeckBehind(you)) return undefined;
  const open = OPENNESS[view.ahead] + 2 * OPENNESS[view.left] + 4 * OPENNESS[view.right];
  return ANSWERS[you.heading][open]?.slice();
}

function hasNeckBehind({ head, heading, body }: Turn["you"]): boolean {
  const neck = body[1];
  const step = OFFSETS[heading];
  return neck?.x === head.x - step.x && neck.y === head.y - step.y;
}
