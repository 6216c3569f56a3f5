import { layOut, type Room } from "./layout.ts";
import { enemyCoat, PALETTES, seatCoat } from "./palette.ts";
import type { Cell } from "../../engine/vocabulary.ts";
import type { Frame, ThemeName } from "./scene.ts";

export interface Settings extends Room {
  readonly theme: ThemeName;
  readonly reducedMotion?: boolean;
  readonly still?: boolean;
}

/** Draws frames on a canvas, and sizes that canvas to the board. */
export class Painter {
  private readonly canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  paint({ scene: { position }, cleared }: Frame, _nowMs: number, settings: Settings): void {
    const layout = layOut(position, settings);
    const palette = PALETTES[settings.theme];
    this.canvas.width = layout.width;
    this.canvas.height = layout.height;
    const context = this.canvas.getContext("2d");
    if (!context) return;
    context.fillStyle = palette.ground;
    context.fillRect(0, 0, layout.width, layout.height);
    if (cleared) return;
    context.setTransform(...layout.matrix);
    const fill = (cells: Cell[], color: string): void => {
      context.fillStyle = color;
      for (const { x, y } of cells) context.fillRect(x - 0.45, y - 0.45, 0.9, 0.9);
    };
    fill(position.walls, palette.wall);
    fill(position.hazards, palette.spikes);
    fill(position.portals, palette.portal);
    fill(position.boosts, palette.gold);
    fill(position.food, palette.food);
    position.snakes.forEach(({ body, role }, seat) => {
      fill(body, (role === "enemy" ? enemyCoat(palette) : seatCoat(seat, palette)).color);
    });
  }
}
