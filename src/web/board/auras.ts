/** What surrounds a boosted or a shining snake. */
import { SPARKLE } from "./art.ts";
import { hump } from "./easing.ts";
import type { Pen } from "./pen.ts";
import type { Spine } from "./spine.ts";

/** So many streaks or sparkles, however long the snake. */
const COUNT = 14;

/** Calls `visit` with a point beside the body, if the body reaches so far behind the head. */
function beside(
  spine: Spine,
  behind: number,
  gap: number,
  visit: (x: number, y: number, angle: number) => void,
): void {
  const station = spine.head + behind;
  const piece = spine.pieces.find(({ from, to }) => from <= station && station <= to + 1);
  if (!piece) return;
  const { x, y, angle, radius } = spine.ribAt(piece, Math.min(station, piece.to));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const out = gap + Math.sign(gap) * radius;
  const past = Math.max(0, station - piece.to);
  visit(x - sin * out - cos * past, y + cos * out - sin * past, angle);
}

export function drawStreaks(pen: Pen, spine: Spine, clockMs: number): void {
  const streaks = new Path2D();
  for (let index = 0; index < COUNT; index++) {
    const phase = (clockMs / 260 + index * 0.37 + 0.4) % 1;
    const half = 0.38 * hump(phase);
    beside(spine, index * 0.5 + phase, index % 2 ? 0.17 : -0.17, (x, y, angle) => {
      streaks.moveTo(x + Math.cos(angle) * half, y + Math.sin(angle) * half);
      streaks.lineTo(x - Math.cos(angle) * half, y - Math.sin(angle) * half);
    });
  }
  pen.stroke("streak", streaks, 0.085);
}

export function drawSparkles(pen: Pen, spine: Spine, clockMs: number): void {
  for (let index = 0; index < COUNT; index++) {
    beside(spine, index * 0.9 + 0.6, index % 2 ? 0.06 : -0.06, (x, y) => {
      pen.upright({ x, y }, 1.2 * hump((clockMs / 700 + index * 0.62 + 0.7) % 1.4));
      pen.draw([
        ["goldEdge", SPARKLE, 3],
        ["#ffffff", SPARKLE],
      ]);
    });
  }
}
