import { isOnBoard } from "../../../../engine/board.ts";
import type { Cell } from "../../../../engine/types.ts";
import type { EditorState } from "./editor-state.ts";

/** A place in the window, in CSS pixels. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

interface PointerTarget {
  cellAt(point: ScreenPoint): Cell;
  scrollBy(x: number, y: number): void;
  zoomAt(point: ScreenPoint, factor: number): void;
  focus(): void;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** One pointer draws. Two fingers, or the middle button, move the view instead. */
export class PointerHandler {
  private readonly editor: EditorState;
  private readonly view: PointerTarget;
  private readonly held = new Map<number, ScreenPoint>();
  private movesView = false;

  constructor(editor: EditorState, view: PointerTarget) {
    this.editor = editor;
    this.view = view;
  }

  readonly down = (event: PointerEvent): void => {
    const { editor } = this;
    if (event.currentTarget instanceof Element) {
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    this.held.set(event.pointerId, pointOf(event));
    this.movesView = this.held.size > 1 || event.button === MIDDLE_BUTTON;
    editor.cancelStroke();
    if (this.movesView) return;
    // A number that was typed takes effect as its field loses the focus. The stroke begins after
    // that, and after the render that it has queued, since the board may change its size.
    this.view.focus();
    queueMicrotask(() => {
      const cell = this.view.cellAt(pointOf(event));
      if (!isOnBoard(editor.plan.value, cell)) return;
      editor.pointAt(cell);
      editor.beginStroke(event.button === RIGHT_BUTTON ? "erase" : undefined);
    });
  };

  readonly move = (event: PointerEvent): void => {
    if (!this.movesView) {
      this.editor.pointAt(this.view.cellAt(pointOf(event)));
      return;
    }
    if (!this.held.has(event.pointerId)) return;
    const before = this.pinchState();
    this.held.set(event.pointerId, pointOf(event));
    const after = this.pinchState();
    this.view.scrollBy(before.x - after.x, before.y - after.y);
    if (before.span > 0) this.view.zoomAt(after, after.span / before.span);
  };

  readonly up = (event: PointerEvent): void => {
    if (!this.held.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.editor.endStroke();
    else this.editor.cancelStroke();
    if (this.held.size === 0) this.movesView = false;
  };

  /** A pinch on a trackpad arrives as the wheel with Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.view.zoomAt(pointOf(event), 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  };

  /** The middle of the fingers, and how far apart they are. */
  private pinchState(): ScreenPoint & { span: number } {
    const [one = { x: 0, y: 0 }, other = one] = this.held.values();
    const span = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
  }
}

function pointOf({ clientX, clientY }: MouseEvent): ScreenPoint {
  return { x: clientX, y: clientY };
}
