/** Which part of a board a small screen shows. Lengths are in CSS pixels unless they say cells. */
import type { Cell } from "../../../../engine/types.ts";
import { clamp, lerp } from "../../board/easing.ts";
import type { Size } from "../../board/layout.ts";
import type { Frame } from "../../board/scene.ts";

/** A board whose cells would be smaller than this scrolls. */
const MIN_WHOLE_CELL = 13;
const SCROLLED_CELL = 18;
/** The whole board is one canvas, and phones refuse or slow down on much larger ones. */
export const MAX_CANVAS_PIXELS = 4_500_000;
const GLIDE_MS = 160;

/** The size of a cell if the board is to scroll in a view, and else null. */
export function scrolledCellFor(board: Size, view: Size): number | null {
  const whole = Math.min(view.width / board.width, view.height / board.height);
  const largest = Math.sqrt(MAX_CANVAS_PIXELS / (board.width * board.height));
  return whole < Math.min(MIN_WHOLE_CELL, largest) ? Math.min(SCROLLED_CELL, largest) : null;
}

/** Where a head is in the middle of its glide. Across a jump it is at its new cell at once. */
export function glidingHead(
  { scene, progress }: Pick<Frame, "scene" | "progress">,
  seat: number,
): Cell | undefined {
  const to = scene.position.snakes[seat]?.body[0];
  const from = scene.previous?.snakes[seat]?.body[0];
  if (!to || !from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1) return to;
  return { x: lerp(from.x, to.x, clamp(progress)), y: lerp(from.y, to.y, clamp(progress)) };
}

export class FollowCamera {
  private centre: Cell | null = null;
  private lastMs = 0;

  /** The middle of the view, in cells from the board's bottom left. It stays on the board. */
  follow(head: Cell, board: Size, viewInCells: Size, nowMs: number): Cell {
    const within = (at: number, seen: number, side: number): number =>
      seen >= side ? side / 2 : clamp(at + 0.5, seen / 2, side - seen / 2);
    const x = within(head.x, viewInCells.width, board.width);
    const y = within(head.y, viewInCells.height, board.height);
    const from = this.centre ?? { x, y };
    const share = 1 - Math.exp((this.lastMs - nowMs) / GLIDE_MS);
    this.lastMs = nowMs;
    return (this.centre = { x: lerp(from.x, x, share), y: lerp(from.y, y, share) });
  }
}
