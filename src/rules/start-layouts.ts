/** Ways to lay out the players on an empty board. Each gives null if they don't fit. */
import type { SnakeStart } from "../engine/board.ts";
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
export function fromLeft(width: number, y: number, length: number): SnakeStart {
  return { x: Math.max(length - 1, Math.floor(width / 4)), y, heading: "right", cells: length };
}

export function mirroredAcross(width: number, start: SnakeStart): SnakeStart {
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
