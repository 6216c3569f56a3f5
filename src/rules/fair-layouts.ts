/** Layouts for a contest, in which no seat is to be better off. */
import { isOnBoard, type SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import { listOf } from "../util/lists.ts";
import { fromLeft, inLanes, mirroredAcross, type StartLayout } from "./start-layouts.ts";

/** Spreads a crowd evenly over the board, each heading for its middle. */
export const inGrid: StartLayout = ({ board: { width, height } }, players, length) => {
  const rows = Math.min(players, height, Math.ceil(Math.sqrt((players * height) / width)));
  const columns = Math.ceil(players / rows);
  if (columns > width) return null;
  const cells = Math.min(length, Math.max(1, Math.floor(width / (2 * columns))));
  return listOf(players, (seat) => {
    const row = seat % rows;
    const inRow = Math.ceil((players - row) / rows);
    const x = Math.floor(((Math.floor(seat / rows) + 0.5) * width) / inRow);
    const y = Math.floor(((row + 0.5) * height) / rows);
    return { x, y, heading: 2 * x < width ? "right" : "left", cells };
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
