/** Ways to lay out the players on an empty board. Each gives null if they don't fit. */
import { isOnBoard, type SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import { RIGHT } from "../engine/heading.ts";
import type { GameState } from "../engine/state.ts";
import { listOf } from "../util/lists.ts";
import { lineOf } from "./straight-runs.ts";

export type StartLayout = (
  state: GameState,
  players: number,
  length: number,
) => SnakeStart[] | null;

/** A snake that heads right from the left half of a row, as far as its length lets it. */
function fromLeft(width: number, y: number, length: number): SnakeStart {
  return { x: Math.max(length - 1, Math.floor(width / 4)), y, heading: "right", cells: length };
}

function mirroredAcross(width: number, start: SnakeStart): SnakeStart {
  return { ...start, x: width - 1 - start.x, heading: start.heading === "left" ? "right" : "left" };
}

/** Each has a row to itself, so nobody faces anybody. Seats 0 and 1 are point images, and so on. */
export const inLanes: StartLayout = ({ board: { width, height } }, players, length) => {
  const lanes = players + (players % 2);
  if (length > width || lanes > height) return null;
  if (players === 1) return [fromLeft(width, Math.floor(height / 2), length)];

  return listOf(players, (seat) => {
    const pair = Math.floor(seat / 2);
    const y = Math.floor(((2 * pair + 1) * height) / (2 * lanes));
    const start = fromLeft(width, seat % 2 === 0 ? y : height - 1 - y, length);
    return (seat + pair) % 2 === 0 ? start : mirroredAcross(width, start);
  });
};

/** Up to four mirror images of one place, so that no seat is better off. More take lanes. */
export const inQuarters: StartLayout = (state, players, length) => {
  const { width, height } = state.board;
  const lowLeft = fromLeft(width, Math.floor(height / 4), length);
  const highLeft = { ...lowLeft, y: height - 1 - lowLeft.y };
  const facesTooClose = players > 2 && 2 * lowLeft.x + 3 >= width;
  if (players === 1 || players > 4 || facesTooClose || length > width) {
    return inLanes(state, players, length);
  }
  const places = [
    lowLeft,
    mirroredAcross(width, highLeft),
    highLeft,
    mirroredAcross(width, lowLeft),
  ];
  return places.slice(0, players);
};

/** Refuses a layout in which a snake would start with its nose against the edge. */
export function withRoomAhead(layout: StartLayout): StartLayout {
  return (state, players, length) => {
    const places = layout(state, players, length);
    const hasRoom = (start: SnakeStart): boolean =>
      isOnBoard(state.board, cellToward(start, start.heading));
    return places?.every(hasRoom) ? places : null;
  };
}

/** Shuffles a layout's places, which evens out what differences they have. */
export function shuffled(layout: StartLayout): StartLayout {
  return (state, players, length) => {
    const places = layout(state, players, length);
    return places && state.random.shuffled(places);
  };
}

/** Any cell where a snake that heads right fits. */
export const anywhere: StartLayout = ({ board, random }, players, length) => {
  const taken = new Set<number>();
  const starts: SnakeStart[] = [];
  while (starts.length < players) {
    const line = random.search(board.indexCount, (head) => {
      const cells = lineOf(board, head, RIGHT, length);
      return cells?.every((at) => !taken.has(at)) ? { head, cells } : null;
    });
    if (!line) return null;
    for (const at of line.cells) taken.add(at);
    starts.push({ ...board.cellOf(line.head), heading: "right", cells: length });
  }
  return starts;
};
