import type { Cell } from "../../../engine/types.ts";
import { type Layout, pixelOf } from "./layout.ts";
import { colorIn, type ColorRef, type Palette } from "./palette.ts";

/** SVG paths, bottom first, in hundredths of a cell. One that has a width is stroked. */
export type Art = readonly (readonly [colorRef: ColorRef, path: string, width?: number])[];

/** Items keep this size in CSS pixels, however small the cells, so that they can be found. */
const MIN_ITEM_SIZE = 6;

/** From the middle of the capitals to the baseline, as a share of the type size. */
export const BASELINE_DROP = 0.36;

const shapes = new Map<string, Path2D>();

export function shapeOf(path: string): Path2D {
  let shape = shapes.get(path);
  if (!shape) shapes.set(path, (shape = new Path2D(path)));
  return shape;
}

/** A canvas context with the board's coordinates and palette. */
export class Graphics {
  readonly context: CanvasRenderingContext2D;
  readonly layout: Layout;
  readonly palette: Palette;
  /** What to enlarge heads and items by. It is 1 unless the cells are tiny. */
  readonly magnify: number;
  private readonly stamps = new Map<Art, HTMLCanvasElement>();

  /** Sizes the canvas to the layout, which also wipes it. */
  constructor(canvas: HTMLCanvasElement, layout: Layout, palette: Palette) {
    canvas.width = layout.width;
    canvas.height = layout.height;
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser can't draw on a canvas.");
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    this.context = context;
    this.layout = layout;
    this.palette = palette;
    this.magnify = Math.max(1, (MIN_ITEM_SIZE * layout.pixelRatio) / layout.cell);
  }

  /** From now on, draw in device pixels. */
  inPixels(): void {
    this.context.resetTransform();
  }

  /** From now on, draw in the game's coordinates, `drop` cells further down the screen. */
  inCells(drop = 0): void {
    const [a, b, c, d, e, f] = this.layout.matrix;
    this.context.setTransform(a, b, c, d, e, f + drop * this.layout.cell);
  }

  /** From now on, draw art at a place, upright on the screen. */
  upright(at: Cell, size = 1): void {
    const { x, y } = pixelOf(this.layout, at);
    const unit = (this.layout.cell * size) / 100;
    this.context.setTransform(unit, 0, 0, unit, x, y);
  }

  /** From now on, draw art at a place, with its +x along an angle of the game's. */
  facing(at: Cell, angle: number, size = 1): void {
    const [a, b, c, d] = this.layout.matrix;
    const { x, y } = pixelOf(this.layout, at);
    const [cos, sin] = [(Math.cos(angle) * size) / 100, (Math.sin(angle) * size) / 100];
    this.context.setTransform(
      a * cos + c * sin,
      b * cos + d * sin,
      c * cos - a * sin,
      d * cos - b * sin,
      x,
      y,
    );
  }

  draw(art: Art): void {
    for (const [colorRef, path, width] of art) {
      if (width) this.stroke(colorRef, shapeOf(path), width);
      else this.fill(colorRef, shapeOf(path));
    }
  }

  /** Draws upright art on a cell from a cached bitmap, which is much faster for many cells. */
  stamp(art: Art, at: Cell): void {
    const size = this.layout.cell * this.magnify;
    const half = Math.ceil(size * 0.55);
    let stamp = this.stamps.get(art);
    if (!stamp) {
      this.stamps.set(art, (stamp = document.createElement("canvas")));
      const square = { ...this.layout, width: 2 * half, height: 2 * half };
      const graphics = new Graphics(stamp, square, this.palette);
      graphics.context.setTransform(size / 100, 0, 0, size / 100, half, half);
      graphics.draw(art);
    }
    const { x, y } = pixelOf(this.layout, at);
    this.inPixels();
    this.context.drawImage(stamp, Math.round(x) - half, Math.round(y) - half);
  }

  fill(colorRef: ColorRef, shape: Path2D): void {
    this.context.fillStyle = this.colorOf(colorRef);
    this.context.fill(shape);
  }

  stroke(colorRef: ColorRef, shape: Path2D, width: number): void {
    this.context.strokeStyle = this.colorOf(colorRef);
    this.context.lineWidth = width;
    this.context.stroke(shape);
  }

  setFont(size: number): void {
    this.context.font = `700 ${size}px ui-rounded, system-ui, sans-serif`;
  }

  /** Writes with the middle of the capitals at a point. */
  write(colorRef: ColorRef, text: string, { x, y }: Cell, size: number, halo?: ColorRef): void {
    const { context } = this;
    const baseline = y + size * BASELINE_DROP;
    this.setFont(size);
    if (halo) {
      context.strokeStyle = this.colorOf(halo);
      context.lineWidth = size / 4;
      context.strokeText(text, x, baseline);
    }
    context.fillStyle = this.colorOf(colorRef);
    context.fillText(text, x, baseline);
  }

  /** Runs `paint` with everything it draws kept off the rim. */
  withinRim(paint: () => void): void {
    const { context } = this;
    const { width, height, rim } = this.layout;
    context.save();
    this.inPixels();
    context.beginPath();
    context.rect(rim, rim, width - 2 * rim, height - 2 * rim);
    context.clip();
    paint();
    context.restore();
  }

  colorOf(colorRef: ColorRef): string {
    return colorIn(this.palette, colorRef);
  }
}
