/** Which part of a large board the room is shown. All lengths are in cells. */
import type { Cell, Position } from "../../../../engine/types.ts";
import { clamp } from "../../../lib/board/easing.ts";
import type { Size } from "../../../lib/board/layout.ts";

/** More across the screen, and a snake is too thin to follow from the back of a room. */
const COLUMNS = 24;
/** A board that is only a little larger is shown whole. */
const MIN_ZOOM = 1.3;
/** The canvas is this much larger than the screen's part of it, so it has a limit. */
const MAX_ZOOM = 2.5;
/** Two heads are framed together while they are within so much of the view. */
const FRAMED_SHARE = 0.6;
/** So that the room can take in one snake before the camera leaves for another. */
const HOLD_MS = 4000;
/** At the game's own pace. */
const GLIDE_MS = 350;

/** How much larger than "fit the whole" to draw a board in a box of that shape. */
export function zoomFor(board: Size, box: Size): number {
  const columnsWhenWhole = Math.max(board.width, (board.height * box.width) / box.height);
  const zoom = Math.min(MAX_ZOOM, columnsWhenWhole / COLUMNS);
  return Math.max(board.width, board.height) > COLUMNS && zoom >= MIN_ZOOM ? zoom : 1;
}

export class Camera {
  private centre: Cell | null = null;
  private seat = -1;
  private chosenAtMs = -Infinity;
  private lastMs = 0;
  private readonly speed: number;

  constructor(speed = 1) {
    this.speed = speed;
  }

  /** The middle of the view, which glides after the action and stays on the board. */
  follow(position: Position, view: Size, nowMs: number): Cell {
    const target = this.target(position, view, nowMs);
    const within = (at: number, seen: number, side: number): number =>
      seen >= side ? (side - 1) / 2 : clamp(at, (seen - 1) / 2, side - (seen + 1) / 2);
    const x = within(target.x, view.width, position.width);
    const y = within(target.y, view.height, position.height);
    const from = this.centre ?? { x, y };
    const share = 1 - Math.exp(((this.lastMs - nowMs) * this.speed) / GLIDE_MS);
    this.lastMs = nowMs;
    return (this.centre = { x: from.x + share * (x - from.x), y: from.y + share * (y - from.y) });
  }

  /** Two snakes that are about to meet, or else the leader. */
  private target({ snakes, width, height }: Position, view: Size, nowMs: number): Cell {
    const living = snakes.flatMap(({ alive, score, body: [head] }, seat) =>
      alive && head ? [{ seat, score, head }] : [],
    );
    const framed = living.map((one) => {
      const gapTo = ({ x, y }: Cell): number =>
        Math.max(Math.abs(x - one.head.x) / view.width, Math.abs(y - one.head.y) / view.height);
      const near = living.map(({ head }) => head).filter((head) => gapTo(head) < FRAMED_SHARE);
      // The nearest of all is its own head.
      return { ...one, nearest: near.sort((a, b) => gapTo(a) - gapTo(b))[1] };
    });
    let subject = framed.find(({ seat }) => seat === this.seat);
    if (!subject || nowMs - this.chosenAtMs > HOLD_MS) {
      [subject] = framed.sort(
        (a, b) => Number(!a.nearest) - Number(!b.nearest) || b.score - a.score,
      );
      if (subject && subject.seat !== this.seat)
        [this.seat, this.chosenAtMs] = [subject.seat, nowMs];
    }
    if (!subject) return this.centre ?? { x: width / 2, y: height / 2 };
    const { head, nearest = head } = subject;
    return { x: (head.x + nearest.x) / 2, y: (head.y + nearest.y) / 2 };
  }
}
