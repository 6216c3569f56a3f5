/** What a twist can do to a snake. Each says whether it changed anything. */
import { type CellIndex, NO_CELL } from "../../engine/board.ts";
import { headingOf, HEADINGS, reverseOf } from "../../engine/heading.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import { type Direction, type EventType, type GameEvent, MAX_SIDE } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { stackOnTail } from "../../rules/eating.ts";
import { MAX_POINTS } from "../given-position.ts";
import { hasNeckBehind, isOpen } from "./snake-queries.ts";
import { forcedMove } from "./twist-fields.ts";

export const MAX_LENGTH = MAX_SIDE * MAX_SIDE;

export function grow(state: GameState, snake: SnakeState, segments: number): boolean {
  const before = snake.length;
  const length = Math.max(1, Math.min(before + segments, Math.max(before, MAX_LENGTH)));
  if (!snake.alive || length === before) return false;
  countWork(Math.abs(length - before));
  while (snake.length < length) stackOnTail(state, snake);
  while (snake.length > length) state.shorten(snake);
  if (state.traits.scoreIsLength && snake.role === "player") score(state, snake, length - before);
  return true;
}

export function score(state: GameState, snake: SnakeState, points: number): boolean {
  const gain = clampPoints(snake.score + points) - snake.score;
  if (gain === 0) return false;
  snake.score += gain;
  const total = clampPoints(gain + (takeEvent(state, "scored", snake)?.points ?? 0));
  if (total !== 0) state.report("scored", snake, snake.head, total);
  return true;
}

/** @param isBeforeStep Then it is this step's move. Otherwise the head turns now, to show the next. */
export function steer(
  state: GameState,
  snake: SnakeState,
  direction: Direction,
  isBeforeStep: boolean,
): boolean {
  if (!snake.alive) return false;
  const heading = headingOf(direction);
  const isNow = isBeforeStep && snake.role === "player";
  if (isNow) snake.command = heading;
  else if (snake.role === "player") snake.set(forcedMove, direction);
  // After a jump the neck is elsewhere, so the way back may be open.
  const mayTurn = !snake.isReverse(heading) || !hasNeckBehind(state, snake);
  if (!isNow && mayTurn) snake.heading = heading;
  return true;
}

/** The body follows the head, as it does through a portal. */
export function teleport(state: GameState, snake: SnakeState, to: CellIndex): boolean {
  const { board, grid } = state;
  if (!snake.alive || !board.isFloor(to) || grid.isBlocked(to)) return false;
  grid.removeSegment(snake.body.removeHead());
  snake.body.addHead(to);
  grid.addSegment(to);
  takeEvent(state, "warped", snake);
  state.report("warped", snake, to);
  followHead(state, snake);
  return true;
}

/** Segments that are stacked on the tail are stacked on the new tail. */
export function reverse(state: GameState, snake: SnakeState): boolean {
  if (!snake.alive) return false;
  const { board } = state;
  const cells = snake.body.toArray().filter((at, index, all) => at !== all[index - 1]);
  const { head: tail, length } = snake;
  const [head = tail, neck = NO_CELL] = cells.reverse();
  const back = reverseOf(snake.heading);
  // Across a portal or a teleport, the neck says nothing of the heading.
  const heading =
    neck === NO_CELL
      ? back
      : (HEADINGS.find((one) => board.neighbour(neck, one) === head) ??
        [back, ...HEADINGS].find((one) => isOpen(state, board.landing(head, one))) ??
        back);
  while (cells.length < length) cells.push(tail);
  state.removeBody(snake);
  state.placeBody(snake, cells, heading);
  if (!takeEvent(state, "reversed", snake)) state.report("reversed", snake, head);
  followHead(state, snake);
  return true;
}

export function kill(state: GameState, snake: SnakeState, reason: string): boolean {
  if (!snake.alive) return false;
  snake.markForDeath("twist");
  snake.deathReason = reason;
  state.kill(snake, snake.head);
  return true;
}

/** A head may have left the part of the board in which things appear. */
function followHead(state: GameState, snake: SnakeState): void {
  if (snake.role !== "player" || state.floor.has(snake.head)) return;
  state.floorOrigins = state.living.map(({ head }) => head);
}

/** Takes an event back, so that a step has one of its type however often a twist acts. */
function takeEvent(state: GameState, type: EventType, snake: SnakeState): GameEvent | undefined {
  countWork(state.events.length);
  const taken = state.events.find((event) => event.type === type && event.snake === snake.index);
  state.events = state.events.filter((event) => event !== taken);
  return taken;
}

function clampPoints(points: number): number {
  return Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points));
}
