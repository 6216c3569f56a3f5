import { BoardRenderer, type RenderSettings } from "./renderer.ts";
import type { Frame } from "./scene.ts";

export interface BoardInputs extends Omit<RenderSettings, "width" | "height" | "pixelRatio"> {
  /** Called once in each animation frame. */
  frame: (nowMs: number) => Frame;
  /** For a board that is larger than the screen, whose canvas must not grow too large. */
  maxPixelRatio?: number;
  /** What draws a scene with twists, once it has been fetched. */
  TwistRenderer?: typeof BoardRenderer;
}

/**
 * Draws on a canvas in every animation frame, as large as fits in its box. A still board is drawn
 * only by `redraw`, or when its size changes. The closest ancestor with `data-board-host` is told
 * the width that came of it, as `--board-width`.
 */
export function mountBoard(
  box: HTMLElement,
  canvas: HTMLCanvasElement,
  inputs: () => BoardInputs,
): { redraw: () => void; unmount: () => void } {
  let renderer: BoardRenderer | undefined;
  let viewport = { width: box.clientWidth, height: box.clientHeight };
  let placement = "";
  let request = 0;

  function draw(nowMs: number): void {
    const { frame, TwistRenderer = BoardRenderer, ...settings } = inputs();
    // Asked for first, so that unmounting from within `frame` cancels it.
    request = settings.still ? 0 : requestAnimationFrame(draw);
    const pixelRatio = Math.min(devicePixelRatio, settings.maxPixelRatio ?? Infinity);
    const shown = frame(nowMs);
    const Renderer = shown.scene.itemStyles ? TwistRenderer : BoardRenderer;
    if (renderer?.constructor !== Renderer) renderer = new Renderer(canvas);
    renderer.paint(shown, nowMs, { ...settings, ...viewport, pixelRatio });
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
    box.closest<HTMLElement>("[data-board-host]")?.style.setProperty("--board-width", width);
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
