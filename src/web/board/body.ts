import { itemAt } from "../../util/lists.ts";
import type { Actor } from "./actor.ts";
import { drawSparkles, drawStreaks } from "./auras.ts";
import { clamp, smooth, TAU } from "./easing.ts";
import { drawFace, type Head } from "./face.ts";
import { drawDepths, drawHoles } from "./gates.ts";
import type { Moment } from "./moment.ts";
import { type Coat, enemyCoat, seatCoat } from "./palette.ts";
import { type Pen, shapeOf } from "./pen.ts";
import type { Rib, Spine } from "./spine.ts";

const SHADOW_DROP = 0.1;
const MARK_SPACING = 0.75;
/** In cells of fewer device pixels than this, marks would be only noise. */
const SMALLEST_MARKED_CELL = 5;

export function coatOf({ palette }: Pen, { snake, index, color }: Actor): Coat {
  return snake.role === "enemy" ? enemyCoat(palette) : seatCoat(index, palette, color);
}

export function drawSnake(pen: Pen, actor: Actor, moment: Moment): void {
  const { context } = pen;
  const { spine, snake, opacity, lunge } = actor;
  const coat = coatOf(pen, actor);
  const heads = spine.pieces
    .filter(({ from }) => from === spine.head)
    .map((piece): Head => {
      const { x, y, scale } = spine.ribAt(piece, spine.head);
      return { x: x + lunge.x, y: y + lunge.y, size: scale * pen.magnify };
    });

  // Head and body are one path, filled once, so that a ghost is no darker where they overlap.
  const outline = new Path2D();
  const detail = clamp(Math.ceil(Math.sqrt(pen.layout.cell)), 2, 20);
  for (const piece of spine.pieces) addOutline(outline, spine.ribsOf(piece, detail));
  for (const head of heads) addSkull(outline, head, actor);

  context.globalAlpha = opacity;
  drawHoles(pen, spine);
  // What lies under the body would show through a ghost.
  context.globalAlpha = clamp(opacity * 3 - 2);
  if (context.globalAlpha > 0) {
    pen.inCells(SHADOW_DROP);
    pen.fill("shadow", outline);
    pen.inCells();
    if (snake.role === "enemy") pen.stroke("enemyEdge", outline, 0.08);
    if (snake.shining) {
      pen.stroke("#ffc21f4d", outline, 0.3 + 0.06 * Math.sin(moment.clockMs / 160));
      pen.stroke("gold", outline, 0.11);
    }
  }
  context.globalAlpha = opacity;
  pen.inCells();
  pen.fill(coat.color, outline);
  if (pen.layout.cell >= SMALLEST_MARKED_CELL) {
    const marks = marksOf(spine, coat, moment.scene.deadSnakesBlock ?? false);
    pen.fill(snake.shining || snake.boosted ? "#ffe680" : coat.markColor, marks);
  }
  if (snake.alive && snake.boosted) drawStreaks(pen, spine, moment.clockMs);
  if (snake.alive && snake.shining) drawSparkles(pen, spine, moment.clockMs);
  context.globalAlpha = clamp(opacity * 1.7);
  for (const head of heads) drawFace(pen, head, actor, moment);
  drawDepths(pen, spine, opacity);
  context.globalAlpha = 1;
}

/** Down the left side, round the tail, up the right side and round the front. */
function addOutline(path: Path2D, ribs: readonly Rib[]): void {
  const cap = ({ x, y, radius, angle }: Rib, from: number): void =>
    path.arc(x, y, radius, angle + from, angle + from + TAU / 2);
  const side = ({ x, y, radius, angle }: Rib, sign: number): [number, number] => [
    x - sign * radius * Math.sin(angle),
    y + sign * radius * Math.cos(angle),
  ];
  path.moveTo(...side(itemAt(ribs, 0), 1));
  for (const rib of ribs) path.lineTo(...side(rib, 1));
  cap(itemAt(ribs, ribs.length - 1), TAU / 4);
  for (const rib of ribs.toReversed()) path.lineTo(...side(rib, -1));
  cap(itemAt(ribs, 0), -TAU / 4);
}

/** It stretches forward as the mouth opens. */
function addSkull(path: Path2D, { x, y, size }: Head, { angle, mouth }: Actor): void {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const [ahead, length, width] = [0.1 * mouth, 0.49 + 0.08 * mouth, 0.465 + 0.03 * mouth];
  path.moveTo(x + cos * (ahead + length), y + sin * (ahead + length));
  path.ellipse(x + cos * ahead, y + sin * ahead, length * size, width * size, angle, 0, TAU);
}

/** Marks ride along with the head, but those of a trail stay where they were laid. */
function marksOf(spine: Spine, coat: Coat, isTrail: boolean): Path2D {
  const marks = new Path2D();
  const mark = shapeOf(coat.mark);
  const anchor = isTrail ? spine.tail - 0.3 : spine.head + 0.95;
  for (const piece of spine.pieces) {
    const first = anchor + Math.ceil((piece.from - anchor) / MARK_SPACING) * MARK_SPACING;
    for (let station = first; station <= piece.to; station += MARK_SPACING) {
      const { x, y, angle, radius } = spine.ribAt(piece, station);
      const shown = smooth((station - spine.head - 0.5) / 0.4) * smooth((spine.tail - station) * 4);
      if (shown < 0.2) continue;
      const [a, b] = [Math.cos(angle), Math.sin(angle)];
      const unit = (radius / 10) * shown;
      marks.addPath(mark, { a: a * unit, b: b * unit, c: -b * unit, d: a * unit, e: x, f: y });
    }
  }
  return marks;
}
