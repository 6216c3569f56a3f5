import { isOnBoard } from "../../engine/board.ts";
import type { Cell } from "../../engine/types.ts";
import type { Draft } from "./draft.ts";

/** A place in the window, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface View {
  cellAt(point: Point): Cell;
  scrollBy(x: number, y: number): void;
  zoomAt(point: Point, factor: number): void;
  focus(): void;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** One pointer draws. Two fingers, or the middle button, move the view instead. */
export class Pointers {
  private readonly draft: Draft;
  private readonly view: View;
  private readonly held = new Map<number, Point>();
  private movesView = false;

  constructor(draft: Draft, view: View) {
    this.draft = draft;
    this.view = view;
  }

  readonly down = (event: PointerEvent): void => {
    const { draft } = this;
    if (event.currentTarget instanceof Element) {
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    this.held.set(event.pointerId, pointOf(event));
    this.movesView = this.held.size > 1 || event.button === MIDDLE_BUTTON;
    draft.cancelStroke();
    if (this.movesView) return;
    // A number that was typed takes effect as its field loses the focus. The stroke begins after
    // that, and after the render that it has queued, since the board may change its size.
    this.view.focus();
    queueMicrotask(() => {
      const cell = this.view.cellAt(pointOf(event));
      if (!isOnBoard(draft.plan.value, cell)) return;
      draft.pointAt(cell);
      draft.beginStroke(event.button === RIGHT_BUTTON ? "erase" : undefined);
    });
  };

  readonly move = (event: PointerEvent): void => {
    if (!this.movesView) {
      this.draft.pointAt(this.view.cellAt(pointOf(event)));
      return;
    }
    if (!this.held.has(event.pointerId)) return;
    const before = this.grip();
    this.held.set(event.pointerId, pointOf(event));
    const after = this.grip();
    this.view.scrollBy(before.x - after.x, before.y - after.y);
    if (before.span > 0) this.view.zoomAt(after, after.span / before.span);
  };

  readonly up = (event: PointerEvent): void => {
    if (!this.held.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.draft.endStroke();
    else this.draft.cancelStroke();
    if (this.held.size === 0) this.movesView = false;
  };

  /** A pinch on a trackpad arrives as the wheel with Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.view.zoomAt(pointOf(event), 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  };

  /** The middle of the fingers, and how far apart they are. */
  private grip(): Point & { span: number } {
    const [one = { x: 0, y: 0 }, other = one] = this.held.values();
    const span = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
  }
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}
