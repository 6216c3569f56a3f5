import { itemAt } from "../../../util/lists.ts";
import type { CurvePoint } from "./body-curve.ts";
import { drawSparkles, drawStreaks } from "./boost-effects.ts";
import { clamp, TAU } from "./easing.ts";
import type { Graphics } from "./graphics.ts";
import { enemySkin, seatSkin, type Skin } from "./palette.ts";
import { drawHoles, drawPortalShade } from "./portal-transitions.ts";
import type { TimedFrame } from "./scene.ts";
import { drawFace, type HeadPlacement } from "./snake-face.ts";
import { fillMarks, marksOf, type MarkStyle } from "./snake-marks.ts";
import type { SnakeSprite } from "./snake-sprite.ts";

const SHADOW_DROP = 0.1;
/** More snakes than this are drawn with less detail, to keep within a frame's time. */
const CROWD = 16;
const CROWD_MARKED_CELLS = 3;
/** In cells of fewer device pixels than this, marks would be only noise. */
const MIN_MARKED_CELL = 5;

export function skinOf({ palette }: Graphics, { snake, index, color }: SnakeSprite): Skin {
  return snake.role === "enemy" ? enemySkin(palette) : seatSkin(index, palette, color);
}

/** @param drawStrips A quicker way to draw most of the marks, once it has been fetched. */
export function drawSnake(
  graphics: Graphics,
  sprite: SnakeSprite,
  timed: TimedFrame,
  drawStrips?: typeof import("./mark-strips.ts").drawStrips,
): void {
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
    const isTrail = timed.scene.deadSnakesBlock ?? false;
    const marks = marksOf(curve, isTrail, isCrowd ? CROWD_MARKED_CELLS : Infinity);
    const color = snake.shining || snake.boosted ? "#ffe680" : skin.markColor;
    const style: MarkStyle = { path: skin.mark, color };
    fillMarks(graphics, drawStrips?.(graphics, marks, style) ?? marks, style);
    graphics.inCells();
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
  const side = ({ x, y, radius, angle }: CurvePoint, sign: number): void =>
    path.lineTo(x - sign * radius * Math.sin(angle), y + sign * radius * Math.cos(angle));
  const front = itemAt(points, 0);
  path.moveTo(
    front.x - front.radius * Math.sin(front.angle),
    front.y + front.radius * Math.cos(front.angle),
  );
  for (const point of points) side(point, 1);
  cap(itemAt(points, points.length - 1), TAU / 4);
  for (const point of points.toReversed()) side(point, -1);
  cap(front, -TAU / 4);
}

/** It stretches forward as the mouth opens. */
function addHead(path: Path2D, { x, y, size }: HeadPlacement, { angle, mouth }: SnakeSprite): void {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const [ahead, length, width] = [0.1 * mouth, 0.49 + 0.08 * mouth, 0.465 + 0.03 * mouth];
  path.moveTo(x + cos * (ahead + length), y + sin * (ahead + length));
  path.ellipse(x + cos * ahead, y + sin * ahead, length * size, width * size, angle, 0, TAU);
}
