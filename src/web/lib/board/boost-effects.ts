/** The streaks of a boosted snake, and the sparkles of a shining one. */
import type { BodyCurve } from "./body-curve.ts";
import { pulse } from "./easing.ts";
import type { Graphics } from "./graphics.ts";
import { SPARKLE } from "./vector-art.ts";

/** So many streaks or sparkles, however long the snake. */
const COUNT = 14;

/** Calls `visit` with a point beside the body, if the body reaches so far behind the head. */
function beside(
  curve: BodyCurve,
  behind: number,
  gap: number,
  visit: (x: number, y: number, angle: number) => void,
): void {
  const offset = curve.head + behind;
  const section = curve.sections.find(({ from, to }) => from <= offset && offset <= to + 1);
  if (!section) return;
  const { x, y, angle, radius } = curve.pointAt(section, Math.min(offset, section.to));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const out = gap + Math.sign(gap) * radius;
  const past = Math.max(0, offset - section.to);
  visit(x - sin * out - cos * past, y + cos * out - sin * past, angle);
}

export function drawStreaks(graphics: Graphics, curve: BodyCurve, clockMs: number): void {
  const streaks = new Path2D();
  for (let index = 0; index < COUNT; index++) {
    const phase = (clockMs / 260 + index * 0.37 + 0.4) % 1;
    const half = 0.38 * pulse(phase);
    beside(curve, index * 0.5 + phase, index % 2 ? 0.17 : -0.17, (x, y, angle) => {
      streaks.moveTo(x + Math.cos(angle) * half, y + Math.sin(angle) * half);
      streaks.lineTo(x - Math.cos(angle) * half, y - Math.sin(angle) * half);
    });
  }
  graphics.stroke("streak", streaks, 0.085);
}

export function drawSparkles(graphics: Graphics, curve: BodyCurve, clockMs: number): void {
  for (let index = 0; index < COUNT; index++) {
    beside(curve, index * 0.9 + 0.6, index % 2 ? 0.06 : -0.06, (x, y) => {
      graphics.upright({ x, y }, 1.2 * pulse((clockMs / 700 + index * 0.62 + 0.7) % 1.4));
      graphics.draw([
        ["goldEdge", SPARKLE, 3],
        ["#ffffff", SPARKLE],
      ]);
    });
  }
}
