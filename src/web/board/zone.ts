/** Hazards that only drain health: a hatched zone, deeper in tint where they are stacked. */
import type { BoardPlan } from "../../engine/board.ts";
import type { Pen } from "./pen.ts";

/** Any darker, and what lies in the zone would be lost in it. */
const DEEPEST = 4;
/** Closer lines than this, in CSS pixels, would shimmer. */
const CLOSEST_LINES = 7;

export function drawZone(pen: Pen, { width, height, hazards }: BoardPlan): void {
  const { context, layout } = pen;
  const depths = new Map<number, number>();
  const layers: Path2D[] = [];
  for (const { x, y } of hazards) {
    const depth = depths.get(y * width + x) ?? 0;
    depths.set(y * width + x, depth + 1);
    if (depth < DEEPEST) (layers[depth] ??= new Path2D()).rect(x - 0.5, y - 0.5, 1, 1);
  }

  const lines = new Path2D();
  const gap = Math.max(1 / 3, (CLOSEST_LINES * layout.pixelRatio) / layout.cell);
  for (let x = -height - 1; x < width + 1; x += gap) {
    lines.moveTo(x, -1);
    lines.lineTo(x + height + 1, height);
  }
  context.save();
  pen.inCells();
  for (const layer of layers) {
    context.clip(layer);
    pen.fill("zone", layer);
    pen.stroke("zoneLines", lines, gap / 6);
  }
  context.restore();
}
