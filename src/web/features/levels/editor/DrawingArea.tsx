import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../../lib/board/layout.ts";
import { GameBoard } from "../../../lib/game-view/GameBoard.tsx";
import { useFocus } from "../../../lib/ui/hooks.ts";
import { sceneOfPlan } from "../shared/level-plans.ts";
import type { EditorState } from "./editor-state.ts";
import { boardKeyHandlers } from "./keys.ts";
import { Overlay } from "./Overlay.tsx";
import { pointerHandlers, type ScreenPoint, type ZoomAt, zoomByWheel } from "./pointers.ts";
import { zoomBy, zoomLayoutOf } from "./zoom.ts";

/** The editable board, in a view that zooms and scrolls. */
export function DrawingArea({ editor }: { editor: EditorState }): JSX.Element {
  const view = useFocus<HTMLDivElement>();
  const grid = useRef<HTMLDivElement>(null);
  const plan = editor.plan.value;
  const { width, height, edges, walls, hazards, portals, starts } = plan;
  const scene = useMemo(
    () => sceneOfPlan(plan),
    [width, height, edges, walls, hazards, portals, starts],
  );
  const room = { ...useSize(view), pixelRatio: devicePixelRatio };
  const { canvas, stretch, cells } = zoomLayoutOf(plan, room, editor.zoom.value);
  const drawing = { width: canvas.width * stretch, height: canvas.height * stretch };
  const zoomAt = useSteadyZoom(editor, view, drawing);
  const [keys] = useState(() => boardKeyHandlers(editor));
  const [pointers] = useState(() => pointerHandlers(editor, view, grid, zoomAt));
  useLayoutEffect(() => {
    view.current?.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [editor.scrollTarget.value, room.width > 0]);

  return (
    <div
      ref={view}
      class="drawing-area"
      role="application"
      aria-label="Drawing board"
      aria-describedby="board-keys"
      tabIndex={0}
      data-sought={editor.scrollTarget.value !== null}
      style={{ "--shape": `${width} / ${height}` }}
      onWheel={(event) => zoomByWheel(event, zoomAt)}
      {...keys}
    >
      <div class="drawing" style={inPixels(drawing)} {...pointers}>
        <div class="drawing-canvas" style={{ ...inPixels(canvas), "--stretch": stretch }}>
          <GameBoard still label="The level" frame={() => ({ scene, progress: 1 })} />
          <div ref={grid} class="drawing-cells" style={inPixels(cells)}>
            <Overlay editor={editor} />
          </div>
        </div>
      </div>
    </div>
  );
}

function inPixels(lengths: Size): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, px]) => [name, `${px}px`]));
}

/** Scroll bars included, or their coming would change the zoom that brought them. */
function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      setSize({ width: Math.floor(width), height: Math.floor(height) });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** While the board is zoomed, holds still the point that it was zoomed at, or else the middle. */
function useSteadyZoom(
  editor: EditorState,
  view: RefObject<HTMLElement | null>,
  drawing: Size,
): ZoomAt {
  const centre = useRef<ScreenPoint | null>(null);
  const measure = (): DOMRect | undefined =>
    view.current?.firstElementChild?.getBoundingClientRect();
  // Measured while rendering, which is before the page changes.
  const before = measure();
  useLayoutEffect(() => {
    const [after, frame] = [measure(), view.current?.getBoundingClientRect()];
    const point =
      centre.current ?? (frame && { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 });
    centre.current = null;
    if (!before?.width || !after || !point) return;
    const growth = after.width / before.width;
    view.current?.scrollBy(
      after.x + (point.x - before.x) * growth - point.x,
      after.y + (point.y - before.y) * growth - point.y,
    );
  }, [drawing.width, drawing.height]);
  return (point, factor) => {
    const zoomBefore = editor.zoom.value;
    zoomBy(editor, factor);
    if (editor.zoom.value !== zoomBefore) centre.current = point;
  };
}
