import { clamp } from "../board/easing.ts";
import { layOut, type Room } from "../board/layout.ts";
import type { Draft } from "./draft.ts";
import type { Size } from "./shapes.ts";

export const ZOOM_STEP = 1.5;

/** The closest view holds about so many cells of the board's longer side. */
const FEWEST_CELLS_IN_VIEW = 10;
/** In device pixels. Phones refuse a larger canvas, so beyond this the picture is stretched. */
const LONGEST_CANVAS = 4096;

export function closestZoom({ width, height }: Size): number {
  return Math.max(1, Math.max(width, height) / FEWEST_CELLS_IN_VIEW);
}

export function zoomBy({ zoom, plan }: Draft, factor: number): void {
  const closest = closestZoom(plan.value);
  zoom.value = clamp(Math.min(zoom.value, closest) * factor, 1, closest);
}

/** Where things lie at one zoom, in CSS pixels. */
export interface Spread {
  /** The room that the board is drawn in, before it is stretched. */
  readonly paper: Size;
  readonly stretch: number;
  /** The board's cells on the paper, without the rim. */
  readonly cells: Size & { readonly left: number; readonly top: number };
}

export function spreadOut(board: Size, view: Room, wantedZoom: number): Spread {
  const { pixelRatio } = view;
  const zoom = Math.min(wantedZoom, closestZoom(board));
  const whole = layOut(board, view);
  // The board is drawn anew only at whole steps, which keeps a pinch smooth.
  const step = ZOOM_STEP ** Math.ceil(Math.log(zoom) / Math.log(ZOOM_STEP) - 1e-6);
  const drawn = Math.min(step, LONGEST_CANVAS / Math.max(whole.width, whole.height));
  const paper = {
    width: Math.ceil((whole.width * drawn) / pixelRatio),
    height: Math.ceil((whole.height * drawn) / pixelRatio),
  };
  const { width, height, rim } = layOut(board, { ...paper, pixelRatio });
  const inset = (room: number, used: number): number =>
    (Math.floor((room * pixelRatio - used) / 2) + rim) / pixelRatio;
  const cells = {
    left: inset(paper.width, width),
    top: inset(paper.height, height),
    width: Math.max(0, width - 2 * rim) / pixelRatio,
    height: Math.max(0, height - 2 * rim) / pixelRatio,
  };
  return { paper, stretch: zoom / drawn, cells };
}
