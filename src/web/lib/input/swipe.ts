import type { Direction } from "../../../engine/types.ts";

/** In CSS pixels: short enough to feel instant, and longer than a tap's wobble. */
const SWIPE_DISTANCE = 16;
/** A drag that is nearly diagonal is ignored until one axis leads. */
const CLEAR_LEAD = 1.3;

interface Point {
  clientX: number;
  clientY: number;
}

/** Follows one finger or mouse drag. It turns during the drag, and again at each bend in it. */
export class Drag {
  private anchor: Point;
  private last: Direction | null = null;

  constructor({ clientX, clientY }: Point) {
    this.anchor = { clientX, clientY };
  }

  get isTap(): boolean {
    return this.last === null;
  }

  /** The turn that reaching a point makes, if any. */
  moveTo({ clientX, clientY }: Point): Direction | null {
    const across = clientX - this.anchor.clientX;
    const down = clientY - this.anchor.clientY;
    const [short = 0, long = 0] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
    const isUnclear =
      long < CLEAR_LEAD * short && (this.last !== null || long < 3 * SWIPE_DISTANCE);
    if (long < SWIPE_DISTANCE || isUnclear) return null;

    const direction = directionOfOffset(across, down);
    const isNew = direction !== this.last;
    this.anchor = { clientX, clientY };
    this.last = direction;
    return isNew ? direction : null;
  }
}

/** The main direction of an offset on the screen, where y grows downward. */
export function directionOfOffset(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
