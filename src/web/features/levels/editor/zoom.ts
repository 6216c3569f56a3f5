import { clamp } from "../../../lib/board/easing.ts";
import { layOut, type Size, type Viewport } from "../../../lib/board/layout.ts";
import type { EditorState } from "./editor-state.ts";

export const ZOOM_STEP = 1.5;

/** The closest view holds about so many cells of the board's longer side. */
const MIN_CELLS_IN_VIEW = 10;
/** In device pixels. Phones refuse a larger canvas, so beyond this the picture is stretched. */
const MAX_CANVAS_SIDE = 4096;

export function maxZoom({ width, height }: Size): number {
  return Math.max(1, Math.max(width, height) / MIN_CELLS_IN_VIEW);
}

export function zoomBy({ zoom, plan }: EditorState, factor: number): void {
  const maximum = maxZoom(plan.value);
  zoom.value = clamp(Math.min(zoom.value, maximum) * factor, 1, maximum);
}

/** Where things lie at one zoom, in CSS pixels. */
interface ZoomLayout {
  /** The room that the board is drawn in, before it is stretched. */
  readonly canvas: Size;
  readonly stretch: number;
  /** The board's cells on the canvas, without the rim. */
  readonly cells: Size & { readonly left: number; readonly top: number };
}

export function zoomLayoutOf(board: Size, view: Viewport, wantedZoom: number): ZoomLayout {
  const { pixelRatio } = view;
  const zoom = Math.min(wantedZoom, maxZoom(board));
  const whole = layOut(board, view);
  // The board is drawn anew only at whole steps, which keeps a pinch smooth.
  const step = ZOOM_STEP ** Math.ceil(Math.log(zoom) / Math.log(ZOOM_STEP) - 1e-6);
  const drawn = Math.min(step, MAX_CANVAS_SIDE / Math.max(whole.width, whole.height));
  const canvas = {
    width: Math.ceil((whole.width * drawn) / pixelRatio),
    height: Math.ceil((whole.height * drawn) / pixelRatio),
  };
  const { width, height, rim } = layOut(board, { ...canvas, pixelRatio });
  const inset = (room: number, used: number): number =>
    (Math.floor((room * pixelRatio - used) / 2) + rim) / pixelRatio;
  const cells = {
    left: inset(canvas.width, width),
    top: inset(canvas.height, height),
    width: Math.max(0, width - 2 * rim) / pixelRatio,
    height: Math.max(0, height - 2 * rim) / pixelRatio,
  };
  return { canvas, stretch: zoom / drawn, cells };
}
