import type { Cell } from "../../../../engine/types.ts";
import type { Size } from "../../board/layout.ts";
import { PALETTES, seatSkin } from "../../board/palette.ts";
import type { Frame, Scene, ThemeName } from "../../board/scene.ts";

/** The longer side, in the canvas's pixels. */
const MAP_SIDE = 288;

const drawnScenes = new WeakMap<HTMLCanvasElement, Scene>();

/**
 * Draws the whole board, small, once for each step.
 * @param view The part that is on the screen: its middle and its size, in cells.
 */
export function drawMinimap(
  canvas: HTMLCanvasElement,
  { scene, ownSeats = [], colors }: Frame,
  theme: ThemeName,
  view: Cell & Size,
): void {
  const context = canvas.getContext("2d");
  if (!context || drawnScenes.get(canvas) === scene) return;
  drawnScenes.set(canvas, scene);
  const { width, height, walls, food, snakes, light = null } = scene.position;
  const palette = PALETTES[theme];
  const cell = MAP_SIDE / Math.max(width, height);
  canvas.width = Math.round(width * cell);
  canvas.height = Math.round(height * cell);
  context.setTransform(cell, 0, 0, -cell, 0, canvas.height);
  const fill = (cells: readonly Cell[], color: string, side: number): void => {
    context.fillStyle = color;
    for (const { x, y } of cells)
      context.fillRect(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side);
  };

  fill(food, palette.food, 0.7);
  // The map must not show what a twist's darkness hides.
  if (light === null) {
    fill(walls, palette.wall, 1);
    snakes.forEach(({ alive, body, role }, seat) => {
      if (!alive && !scene.deadSnakesBlock) return;
      if (role === "enemy") {
        // As on the board, since its colour alone is lost on a dark ground.
        fill(body, palette.enemyEdge, 1.6);
        fill(body, palette.enemy, 1.2);
      } else {
        fill(body, seatSkin(seat, palette, colors?.[seat]).color, 1.2);
      }
    });
  }
  const heads = ownSeats.flatMap((seat) => snakes[seat]?.body.slice(0, 1) ?? []);
  fill(heads, palette.halo, 20 / cell);
  fill(heads, palette.text, 13 / cell);
  context.strokeStyle = palette.text;
  context.lineWidth = 2 / cell;
  context.strokeRect(view.x - view.width / 2, view.y - view.height / 2, view.width, view.height);
}
