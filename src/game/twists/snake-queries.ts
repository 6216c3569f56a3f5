/** What a twist can ask about where the snakes can go, so as to be fair to them. */
import { type Board, type CellIndex, NO_CELL } from "../../engine/board.ts";
import { type Heading, HEADINGS, reverseOf } from "../../engine/heading.ts";
import { startSearch } from "../../engine/search-queue.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import type { Cell } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { exitOf } from "../../rules/portals.ts";

/** A way that is clear for so many cells is as good as any. */
const CLEAR_RUN = 3;

export function isOpen({ board, grid }: GameState, at: CellIndex): boolean {
  return board.isFloor(at) && !grid.isBlocked(at);
}

export function hasNeckBehind({ board }: GameState, snake: SnakeState): boolean {
  return snake.body.covers(board.landing(snake.head, reverseOf(snake.heading)));
}

/** Where nobody lives, it is more than any distance on the board. */
export function headDistance(state: GameState, cell: Cell): number {
  const { board, snakes } = state;
  const { width, height, plan } = board;
  const exit = board.edges === "portal" ? exitOf(state) : NO_CELL;
  countWork(4 * snakes.length * (1 + plan.portals.length));
  let fewest = width + height;
  for (const snake of snakes) {
    if (!snake.alive) continue;
    const head = board.cellOf(snake.head);
    fewest = Math.min(fewest, stepsBetween(board, head, cell));
    for (const { to, ...portal } of plan.portals) {
      if (!to) continue;
      fewest = Math.min(fewest, stepsBetween(board, head, portal) + stepsBetween(board, to, cell));
    }
    if (exit === NO_CELL) continue;
    const toEdge = Math.min(head.x + 1, head.y + 1, width - head.x, height - head.y);
    fewest = Math.min(fewest, toEdge + stepsBetween(board, board.cellOf(exit), cell));
  }
  return fewest;
}

function stepsBetween({ edges, width, height }: Board, a: Cell, b: Cell): number {
  const along = (gap: number, side: number): number =>
    edges === "wrap" ? Math.min(gap, Math.abs(side - gap)) : gap;
  return along(Math.abs(a.x - b.x), width) + along(Math.abs(a.y - b.y), height);
}

/** Of equally clear ways, the snake's own heading comes first. */
export function waysOut(state: GameState, snake: SnakeState, from: CellIndex): Heading[] {
  const { board, grid, snakes } = state;
  countWork(8 * HEADINGS.length * snakes.length);
  const rivals = snakes.filter((other) => other !== snake && other.alive);
  const isContested = (at: CellIndex): boolean =>
    rivals.some(({ head }) => HEADINGS.some((heading) => board.landing(head, heading) === at));
  if (!snake.alive || isContested(from)) return [];

  const merit = (heading: Heading): number =>
    2 * clearRun(state, from, heading) + Number(heading === snake.heading);
  return HEADINGS.filter((heading) => {
    const next = board.neighbour(from, heading);
    if (!isOpen(state, next) || grid.hasItems(next) || isContested(next)) return false;
    return hasRoom(state, from, next, snake.length);
  }).sort((a, b) => merit(b) - merit(a));
}

function clearRun(state: GameState, from: CellIndex, heading: Heading): number {
  let at = from;
  for (let run = 0; run < CLEAR_RUN; run++) {
    at = state.board.neighbour(at, heading);
    if (!isOpen(state, at)) return run;
  }
  return CLEAR_RUN;
}

function hasRoom(state: GameState, from: CellIndex, first: CellIndex, cells: number): boolean {
  const queue = startSearch(state.board);
  queue.add(first);
  for (let at = queue.take(); at !== NO_CELL && queue.size < cells; at = queue.take()) {
    countWork(2 * HEADINGS.length);
    for (const heading of HEADINGS) {
      const next = state.board.landing(at, heading);
      if (next !== from && isOpen(state, next)) queue.add(next);
    }
  }
  return queue.size >= cells;
}
