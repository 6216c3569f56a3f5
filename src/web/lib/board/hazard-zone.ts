/** Hazards that only drain health: a hatched zone, deeper in tint where they are stacked. */
import type { BoardPlan } from "../../../engine/board.ts";
import type { Graphics } from "./graphics.ts";

/** Any darker, and what lies in the zone would be lost in it. */
const MAX_DEPTH = 4;
/** Closer lines than this, in CSS pixels, would shimmer. */
const MIN_LINE_GAP = 7;

export function drawZone(graphics: Graphics, { width, height, hazards }: BoardPlan): void {
  const { context, layout } = graphics;
  const depths = new Map<number, number>();
  const layers: Path2D[] = [];
  for (const { x, y } of hazards) {
    const depth = depths.get(y * width + x) ?? 0;
    depths.set(y * width + x, depth + 1);
    if (depth < MAX_DEPTH) (layers[depth] ??= new Path2D()).rect(x - 0.5, y - 0.5, 1, 1);
  }

  const lines = new Path2D();
  const gap = Math.max(1 / 3, (MIN_LINE_GAP * layout.pixelRatio) / layout.cell);
  for (let x = -height - 1; x < width + 1; x += gap) {
    lines.moveTo(x, -1);
    lines.lineTo(x + height + 1, height);
  }
  context.save();
  graphics.inCells();
  for (const layer of layers) {
    context.clip(layer);
    graphics.fill("zone", layer);
    graphics.stroke("zoneLines", lines, gap / 6);
  }
  context.restore();
}
