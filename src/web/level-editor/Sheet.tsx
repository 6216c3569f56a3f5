import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../../engine/types.ts";
import { sceneOfPlan } from "../own-levels/plans.ts";
import { GameBoard } from "../ui/GameBoard.tsx";
import { useFocus } from "../ui/hooks.ts";
import type { Draft } from "./draft.ts";
import { BoardKeys } from "./keys.ts";
import { Overlay } from "./Overlay.tsx";
import { type Point, Pointers } from "./pointers.ts";
import type { Size } from "./shapes.ts";
import { spreadOut, zoomBy } from "./zoom.ts";

/** The board that is drawn on, in a view that zooms and scrolls. */
export function Sheet({ draft }: { draft: Draft }): JSX.Element {
  const view = useFocus<HTMLDivElement>();
  const grid = useRef<HTMLDivElement>(null);
  const plan = draft.plan.value;
  const { width, height, edges, walls, hazards, portals, starts } = plan;
  const scene = useMemo(
    () => sceneOfPlan(plan),
    [width, height, edges, walls, hazards, portals, starts],
  );
  const room = { ...useSize(view), pixelRatio: devicePixelRatio };
  const { paper, stretch, cells } = spreadOut(plan, room, draft.zoom.value);
  const sheet = { width: paper.width * stretch, height: paper.height * stretch };
  const zoomCentre = useSteadyZoom(view, sheet);

  const [keys] = useState(() => new BoardKeys(draft));
  const [pointers] = useState(
    () =>
      new Pointers(draft, {
        cellAt: (point) => cellAt(point, grid.current, draft.plan.value),
        scrollBy: (x, y) => view.current?.scrollBy(x, y),
        focus: () => view.current?.focus({ preventScroll: true }),
        zoomAt(point, factor) {
          const before = draft.zoom.value;
          zoomBy(draft, factor);
          if (draft.zoom.value !== before) zoomCentre.current = point;
        },
      }),
  );
  useLayoutEffect(() => {
    view.current?.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [draft.sought.value, room.width > 0]);

  return (
    <div
      ref={view}
      class="sheet-view"
      role="application"
      aria-label="Drawing board"
      aria-describedby="board-keys"
      tabIndex={0}
      data-sought={draft.sought.value !== null}
      style={{ "--shape": `${width} / ${height}` }}
      onKeyDown={keys.down}
      onKeyUp={keys.up}
      onBlur={keys.letGo}
      onWheel={pointers.wheel}
    >
      <div
        class="sheet"
        style={inPixels(sheet)}
        onPointerDown={pointers.down}
        onPointerMove={pointers.move}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.up}
        // Else Chromium takes a quick stroke for a fling, and drops the next tap.
        onTouchMove={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <div class="paper" style={{ ...inPixels(paper), "--stretch": stretch }}>
          <GameBoard still label="The level" frame={() => ({ scene, progress: 1 })} />
          <div ref={grid} class="sheet-cells" style={inPixels(cells)}>
            <Overlay draft={draft} />
          </div>
        </div>
      </div>
    </div>
  );
}

function inPixels(lengths: Size): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, px]) => [name, `${px}px`]));
}

/** It may be off the board. */
function cellAt(point: Point, grid: Element | null, { width, height }: Size): Cell {
  const box = grid?.getBoundingClientRect() ?? new DOMRect();
  return {
    x: Math.floor(((point.x - box.left) / (box.width || 1)) * width),
    y: height - 1 - Math.floor(((point.y - box.top) / (box.height || 1)) * height),
  };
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

/** While the sheet grows, holds still the point that is put in the ref, or else the middle. */
function useSteadyZoom(
  view: RefObject<HTMLElement | null>,
  sheet: Size,
): { current: Point | null } {
  const centre = useRef<Point | null>(null);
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
  }, [sheet.width, sheet.height]);
  return centre;
}
