import { itemAt } from "../../../util/lists.ts";
import type { BodyCurve, CurvePoint } from "./body-curve.ts";
import { drawSparkles, drawStreaks } from "./boost-effects.ts";
import { clamp, smoothstep, TAU } from "./easing.ts";
import { type Graphics, shapeOf } from "./graphics.ts";
import { enemySkin, seatSkin, type Skin } from "./palette.ts";
import { drawHoles, drawPortalShade } from "./portal-transitions.ts";
import type { TimedFrame } from "./scene.ts";
import { drawFace, type HeadPlacement } from "./snake-face.ts";
import type { SnakeSprite } from "./snake-sprite.ts";

const SHADOW_DROP = 0.1;
const MARK_SPACING = 0.75;
/** More snakes than this are drawn with less detail, to keep within a frame's time. */
const CROWD = 16;
const CROWD_MARKED_CELLS = 3;
/** In cells of fewer device pixels than this, marks would be only noise. */
const MIN_MARKED_CELL = 5;

export function skinOf({ palette }: Graphics, { snake, index, color }: SnakeSprite): Skin {
  return snake.role === "enemy" ? enemySkin(palette) : seatSkin(index, palette, color);
}

export function drawSnake(graphics: Graphics, sprite: SnakeSprite, timed: TimedFrame): void {
  const { context } = graphics;
  const { curve, snake, opacity, lunge } = sprite;
  const skin = skinOf(graphics, sprite);
  const heads = curve.sections
    .filter(({ from }) => from === curve.head)
    .map((section): HeadPlacement => {
      const { x, y, scale } = curve.pointAt(section, curve.head);
      return { x: x + lunge.x, y: y + lunge.y, size: scale * graphics.magnify };
    });

  // Head and body are one path, filled once, so that a ghost is no darker where they overlap.
  const outline = new Path2D();
  const isCrowd = timed.scene.position.snakes.length > CROWD;
  const detail = isCrowd ? 2 : clamp(Math.ceil(Math.sqrt(graphics.layout.cell)), 2, 20);
  for (const section of curve.sections) addOutline(outline, curve.pointsOf(section, detail));
  for (const head of heads) addHead(outline, head, sprite);

  context.globalAlpha = opacity;
  drawHoles(graphics, curve);
  // What lies under the body would show through a ghost.
  context.globalAlpha = clamp(opacity * 3 - 2);
  if (context.globalAlpha > 0) {
    graphics.inCells(SHADOW_DROP);
    if (!isCrowd) graphics.fill("shadow", outline);
    graphics.inCells();
    if (snake.role === "enemy") graphics.stroke("enemyEdge", outline, 0.08);
    if (snake.shining) {
      graphics.stroke("#ffc21f4d", outline, 0.3 + 0.06 * Math.sin(timed.clockMs / 160));
      graphics.stroke("gold", outline, 0.11);
    }
  }
  context.globalAlpha = opacity;
  graphics.inCells();
  graphics.fill(skin.color, outline);
  if (graphics.layout.cell >= MIN_MARKED_CELL) {
    const marks = marksOf(
      curve,
      skin,
      timed.scene.deadSnakesBlock ?? false,
      isCrowd ? CROWD_MARKED_CELLS : Infinity,
    );
    graphics.fill(snake.shining || snake.boosted ? "#ffe680" : skin.markColor, marks);
  }
  if (snake.alive && snake.boosted) drawStreaks(graphics, curve, timed.clockMs);
  if (snake.alive && snake.shining) drawSparkles(graphics, curve, timed.clockMs);
  context.globalAlpha = clamp(opacity * 1.7);
  for (const head of heads) drawFace(graphics, head, sprite, timed, isCrowd);
  drawPortalShade(graphics, curve, opacity);
  context.globalAlpha = 1;
}

/** Down the left side, round the tail, up the right side and round the front. */
function addOutline(path: Path2D, points: readonly CurvePoint[]): void {
  const cap = ({ x, y, radius, angle }: CurvePoint, from: number): void =>
    path.arc(x, y, radius, angle + from, angle + from + TAU / 2);
  const side = ({ x, y, radius, angle }: CurvePoint, sign: number): [number, number] => [
    x - sign * radius * Math.sin(angle),
    y + sign * radius * Math.cos(angle),
  ];
  path.moveTo(...side(itemAt(points, 0), 1));
  for (const point of points) path.lineTo(...side(point, 1));
  cap(itemAt(points, points.length - 1), TAU / 4);
  for (const point of points.toReversed()) path.lineTo(...side(point, -1));
  cap(itemAt(points, 0), -TAU / 4);
}

/** It stretches forward as the mouth opens. */
function addHead(path: Path2D, { x, y, size }: HeadPlacement, { angle, mouth }: SnakeSprite): void {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const [ahead, length, width] = [0.1 * mouth, 0.49 + 0.08 * mouth, 0.465 + 0.03 * mouth];
  path.moveTo(x + cos * (ahead + length), y + sin * (ahead + length));
  path.ellipse(x + cos * ahead, y + sin * ahead, length * size, width * size, angle, 0, TAU);
}

/** Marks ride along with the head, but those of a trail stay where they were laid. */
function marksOf(curve: BodyCurve, skin: Skin, isTrail: boolean, cells: number): Path2D {
  const marks = new Path2D();
  const mark = shapeOf(skin.mark);
  const anchor = isTrail ? curve.tail - 0.3 : curve.head + 0.95;
  for (const section of curve.sections) {
    const first = anchor + Math.ceil((section.from - anchor) / MARK_SPACING) * MARK_SPACING;
    for (
      let offset = first;
      offset <= Math.min(section.to, curve.head + cells);
      offset += MARK_SPACING
    ) {
      const { x, y, angle, radius } = curve.pointAt(section, offset);
      const shown =
        smoothstep((offset - curve.head - 0.5) / 0.4) * smoothstep((curve.tail - offset) * 4);
      if (shown < 0.2) continue;
      const [a, b] = [Math.cos(angle), Math.sin(angle)];
      const unit = (radius / 10) * shown;
      marks.addPath(mark, { a: a * unit, b: b * unit, c: -b * unit, d: a * unit, e: x, f: y });
    }
  }
  return marks;
}
