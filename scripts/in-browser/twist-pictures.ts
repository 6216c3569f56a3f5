/** Runs in a page, and draws with the app's own renderer. */
import { ITEM_SHAPES } from "../../src/engine/item-shapes.ts";
import { SHAPE_COLORS } from "../../src/game/twists/shape-colors.ts";
import { TWIST_IDS } from "../../src/twist-api/built-in-ids.ts";
import { Graphics } from "../../src/web/lib/board/graphics.ts";
import { layOut } from "../../src/web/lib/board/layout.ts";
import { PALETTES } from "../../src/web/lib/board/palette.ts";
import { SHAPES } from "../../src/web/lib/board/twists/item-art.ts";
import { tintOf } from "../../src/web/lib/board/twists/tint.ts";
import { TwistRenderer } from "../../src/web/lib/board/twists/twist-renderer.ts";
import { twistPoster } from "../../src/web/lib/twists/posters.ts";

const POSTER = { width: 240, height: 240, pixelRatio: 1, theme: "light", still: true } as const;
const SHEET = { columns: 8, cell: 104 };

/** @returns PNG files as data URLs, by name. */
export function drawAll(): Record<string, string> {
  const posters = TWIST_IDS.map((id): [string, string] => {
    const canvas = document.createElement("canvas");
    new TwistRenderer(canvas).paint({ scene: twistPoster(id), progress: 1 }, 0, POSTER);
    return [id, canvas.toDataURL()];
  });
  return { ...Object.fromEntries(posters), shapes: drawShapes() };
}

function drawShapes(): string {
  const { columns, cell } = SHEET;
  const rows = Math.ceil(ITEM_SHAPES.length / columns);
  const size = { width: columns * cell, height: rows * cell, pixelRatio: 1 };
  const canvas = document.createElement("canvas");
  const layout = layOut({ width: columns, height: rows }, size);
  const graphics = new Graphics(canvas, layout, PALETTES.light);
  const ground = new Path2D();
  ground.roundRect(0, 0, layout.width, layout.height, layout.rim);
  graphics.fill("ground", ground);
  ITEM_SHAPES.forEach((shape, index) => {
    const at = { x: index % columns, y: rows - 1 - Math.floor(index / columns) };
    graphics.upright({ x: at.x, y: at.y + 0.12 }, 0.6);
    graphics.draw(SHAPES[shape].paint(tintOf(SHAPE_COLORS[shape], PALETTES.light)));
    graphics.upright(at);
    graphics.write("text", shape, { x: 0, y: 33 }, 14);
  });
  return canvas.toDataURL();
}
