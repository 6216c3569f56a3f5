import type { JSX, RefObject } from "preact";
import { isOnBoard } from "../../../../engine/board.ts";
import type { Cell } from "../../../../engine/types.ts";
import type { EditorState } from "./editor-state.ts";

/** A place in the window, in CSS pixels. A mouse event is one. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export type ZoomAt = (point: ScreenPoint, factor: number) => void;

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/**
 * One pointer draws. Two fingers, or the middle button, move the view instead.
 * @param grid The element that covers the board's cells exactly.
 */
export function pointerHandlers(
  editor: EditorState,
  view: RefObject<HTMLElement | null>,
  grid: RefObject<HTMLElement | null>,
  zoomAt: ZoomAt,
): JSX.IntrinsicElements["div"] {
  const held = new Map<number, ScreenPoint>();
  let movesView = false;

  /** It may be off the board. */
  function cellAt({ x, y }: ScreenPoint): Cell {
    const { width, height } = editor.plan.value;
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: Math.floor(((x - box.left) / (box.width || 1)) * width),
      y: height - 1 - Math.floor(((y - box.top) / (box.height || 1)) * height),
    };
  }

  /** The middle of the fingers, and how far apart they are. */
  function pinchState(): ScreenPoint & { span: number } {
    const [one = { x: 0, y: 0 }, other = one] = held.values();
    const span = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
  }

  function release(event: PointerEvent): void {
    if (!held.delete(event.pointerId)) return;
    if (event.type === "pointerup") editor.endStroke();
    else editor.cancelStroke();
    if (held.size === 0) movesView = false;
  }

  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      held.set(event.pointerId, event);
      movesView = held.size > 1 || event.button === MIDDLE_BUTTON;
      editor.cancelStroke();
      if (movesView) return;
      // A number that was typed takes effect as its field loses the focus. The stroke begins after
      // that, and after the render that it has queued, since the board may change its size.
      view.current?.focus({ preventScroll: true });
      queueMicrotask(() => {
        const cell = cellAt(event);
        if (!isOnBoard(editor.plan.value, cell)) return;
        editor.pointAt(cell);
        editor.beginStroke(event.button === RIGHT_BUTTON ? "erase" : undefined);
      });
    },
    onPointerMove(event) {
      if (!movesView) {
        // A second finger may yet come down, and the pinch then starts from here.
        if (held.has(event.pointerId)) held.set(event.pointerId, event);
        editor.pointAt(cellAt(event));
      } else if (held.has(event.pointerId)) {
        const before = pinchState();
        held.set(event.pointerId, event);
        const after = pinchState();
        view.current?.scrollBy(before.x - after.x, before.y - after.y);
        if (before.span > 0) zoomAt(after, after.span / before.span);
      }
    },
    onPointerUp: release,
    onPointerCancel: release,
    // Else Chromium takes a quick stroke for a fling, and drops the next tap.
    onTouchMove: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
}

/** A pinch on a trackpad arrives as the wheel with Ctrl. */
export function zoomByWheel(event: WheelEvent, zoomAt: ZoomAt): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomAt(event, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
}
