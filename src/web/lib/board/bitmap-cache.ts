/** Things that only glide from frame to frame are rasterised once, and then copied. */
import type { Cell } from "../../../engine/types.ts";
import { Graphics } from "./graphics.ts";
import type { Layout, Size } from "./layout.ts";

/** There is a bitmap for each quarter of a pixel, as a browser has for text, so nothing jitters. */
const PHASES = 4;
/** 16 MB. What does not fit is drawn afresh. */
const MAX_PIXELS = 4_000_000;

export interface Picture extends Size {
  /** The same for all pictures that look alike. */
  readonly key: string;
  /** It draws round the game's point (0, 0), within `width` and `height` in device pixels. */
  readonly paint: (graphics: Graphics) => void;
}

interface Cache {
  /** The scale, the turn of the board and the theme. */
  readonly look: string;
  readonly bitmaps: Map<string, HTMLCanvasElement>;
  pixels: number;
}

/** By the board's context, which outlasts a change of the ground. */
const caches = new WeakMap<CanvasRenderingContext2D, Cache>();

export function nearestPhase(pixels: number): number {
  return Math.round(pixels * PHASES) / PHASES;
}

/**
 * Draws a picture with its middle at a point in device pixels.
 * @returns False, with nothing drawn, if there is no room for its bitmap.
 */
export function drawCached(graphics: Graphics, picture: Picture, middle: Cell): boolean {
  const { context, layout, palette } = graphics;
  const [x, y] = [nearestPhase(middle.x), nearestPhase(middle.y)];
  const [left, top] = [Math.floor(x - picture.width / 2), Math.floor(y - picture.height / 2)];
  const cache = cacheOf(graphics);
  const key = `${x - left} ${y - top} ${picture.key}`;
  let bitmap = cache.bitmaps.get(key);
  if (!bitmap) {
    const [width, height] = [Math.ceil(picture.width) + 1, Math.ceil(picture.height) + 1];
    if (cache.pixels + width * height > MAX_PIXELS) return false;
    cache.pixels += width * height;
    cache.bitmaps.set(key, (bitmap = document.createElement("canvas")));
    // A phone that is short of memory wipes canvases.
    bitmap.addEventListener("contextrestored", () => caches.delete(context));
    const [a, b, c, d] = layout.matrix;
    const own: Layout = { ...layout, width, height, matrix: [a, b, c, d, x - left, y - top] };
    picture.paint(new Graphics(bitmap, own, palette));
  }
  graphics.inPixels();
  context.drawImage(bitmap, left, top);
  return true;
}

function cacheOf({ context, layout, palette }: Graphics): Cache {
  const look = `${layout.matrix[0]} ${layout.matrix[1]} ${layout.pixelRatio} ${palette.ground}`;
  let cache = caches.get(context);
  if (cache?.look !== look) caches.set(context, (cache = { look, bitmaps: new Map(), pixels: 0 }));
  return cache;
}
