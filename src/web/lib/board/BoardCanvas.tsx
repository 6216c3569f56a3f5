import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardRenderer, type RenderSettings } from "./renderer.ts";
import type { Frame, ThemeName } from "./scene.ts";

interface BoardProps {
  /** Called once in each animation frame. */
  frame: (nowMs: number) => Frame;
  theme: ThemeName;
  reducedMotion: boolean;
  /** What the picture is called by a screen reader. */
  label: string;
  /** Draw a quarter turn anticlockwise, so that the game's "right" points up the screen. */
  rotated?: boolean;
  /** Draw only when a prop or the size changes, with every animation at rest. */
  still?: boolean;
  overlays?: RenderSettings["overlays"];
  class?: string;
}

/**
 * Fills its parent with the board, as large as fits. The closest ancestor with `data-board-host`
 * is told the size that came of it, as `--board-width` and `--board-height`.
 */
export function BoardCanvas(props: BoardProps): JSX.Element {
  const boxRef = useRef<HTMLDivElement>(null);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const redraw = useRef<() => void>(null);
  latest.current = props;

  useLayoutEffect(() => {
    const [box, canvas] = [boxRef.current, canvasRef.current];
    if (!box || !canvas) return;
    const mounted = mount(box, canvas, () => latest.current);
    redraw.current = mounted.redraw;
    return mounted.unmount;
  }, []);
  useLayoutEffect(() => redraw.current?.());

  return (
    <div
      ref={boxRef}
      class={props.class}
      role="img"
      aria-label={props.label}
      style="position:relative;width:100%;height:100%"
    >
      <canvas ref={canvasRef} width={0} height={0} style="position:absolute" />
    </div>
  );
}

function mount(
  box: HTMLElement,
  canvas: HTMLCanvasElement,
  props: () => BoardProps,
): { redraw: () => void; unmount: () => void } {
  const renderer = new BoardRenderer(canvas);
  let viewport = { width: box.clientWidth, height: box.clientHeight };
  let placement = "";
  let request = 0;

  function draw(nowMs: number): void {
    const { frame, theme, reducedMotion, overlays, rotated = false, still = false } = props();
    // Asked for first, so that unmounting from within `frame` cancels it.
    request = still ? 0 : requestAnimationFrame(draw);
    const pixelRatio = devicePixelRatio;
    renderer.paint(frame(nowMs), nowMs, {
      ...viewport,
      pixelRatio,
      theme,
      reducedMotion,
      rotated,
      still,
      overlays,
    });
    place(pixelRatio);
  }

  /** Centres the canvas on whole device pixels, where it is sharp. */
  function place(pixelRatio: number): void {
    const css = (pixels: number): string => `${pixels / pixelRatio}px`;
    const [width, height] = [css(canvas.width), css(canvas.height)];
    const left = css(Math.floor((viewport.width * pixelRatio - canvas.width) / 2));
    const top = css(Math.floor((viewport.height * pixelRatio - canvas.height) / 2));
    if (placement === width + height + left + top) return;
    placement = width + height + left + top;
    Object.assign(canvas.style, { width, height, left, top });
    const host = box.closest<HTMLElement>("[data-board-host]");
    host?.style.setProperty("--board-width", width);
    host?.style.setProperty("--board-height", height);
  }

  function redraw(): void {
    request ||= requestAnimationFrame(draw);
  }

  const observer = new ResizeObserver(([entry]) => {
    if (entry) viewport = { width: entry.contentRect.width, height: entry.contentRect.height };
    redraw();
  });
  observer.observe(box);

  // A query matches one density, so each change needs a new one.
  const unmounted = new AbortController();
  function followDensity(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", followDensity, { once: true, signal: unmounted.signal });
    redraw();
  }
  followDensity();

  return {
    redraw,
    unmount() {
      cancelAnimationFrame(request);
      observer.disconnect();
      unmounted.abort();
    },
  };
}
