import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../../engine/types.ts";
import type { Size } from "../../board/layout.ts";
import type { Frame } from "../../board/scene.ts";
import { theme } from "../../ui/appearance.ts";
import { GameBoard } from "../GameBoard.tsx";
import { FollowCamera, glidingHead, MAX_CANVAS_PIXELS, scrolledCellFor } from "./follow-camera.ts";
import { drawMinimap } from "./minimap.ts";

interface FollowingBoardProps {
  frame: (nowMs: number) => Frame;
  /** Without one, the whole board is shown however small. */
  seat?: number;
}

/** A board that, where its cells would be tiny, scrolls with one snake, and has a small map. */
export function FollowingBoard({ frame, seat }: FollowingBoardProps): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const map = useRef<HTMLCanvasElement>(null);
  const viewSize = useRef<Size>({ width: 0, height: 0 });
  const [camera] = useState(() => new FollowCamera());
  const [scrolled, setScrolled] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && (viewSize.current = entry.contentRect),
    );
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, []);

  const followedFrame = (nowMs: number): Frame => {
    const shown = frame(nowMs);
    const { position } = shown.scene;
    const { width, height } = viewSize.current;
    const head = seat === undefined ? undefined : glidingHead(shown, seat);
    const cell = head && height > 0 ? scrolledCellFor(position, { width, height }) : null;
    const size =
      cell === null ? null : { width: position.width * cell, height: position.height * cell };
    if (size?.width !== scrolled?.width || size?.height !== scrolled?.height) setScrolled(size);

    let offset: Cell = { x: 0, y: 0 };
    if (head && cell && size) {
      const seen = { width: width / cell, height: height / cell };
      const centre = camera.follow(head, position, seen, nowMs);
      offset = { x: width / 2 - centre.x * cell, y: height / 2 - size.height + centre.y * cell };
      if (map.current) drawMinimap(map.current, shown, theme.peek(), { ...centre, ...seen });
    }
    sheet.current?.style.setProperty("translate", `${offset.x}px ${offset.y}px`);
    return shown;
  };

  const maxPixelRatio = scrolled
    ? Math.sqrt(MAX_CANVAS_PIXELS / (scrolled.width * scrolled.height))
    : undefined;
  return (
    <div ref={view} class="following-board">
      <div
        ref={sheet}
        style={
          scrolled ? { width: `${scrolled.width}px`, height: `${scrolled.height}px` } : undefined
        }
      >
        <GameBoard frame={followedFrame} maxPixelRatio={maxPixelRatio} label="The board" />
      </div>
      {scrolled && (
        <canvas ref={map} class="minimap" role="img" aria-label="A map of the whole board" />
      )}
    </div>
  );
}
