/** What is drawn about a snake for the sake of those who watch it. */
import { isOnBoard } from "../../engine/board.ts";
import type { Actor } from "./actor.ts";
import { FATAL_CELL } from "./art.ts";
import { coatOf } from "./body.ts";
import { clamp, mix, spring } from "./easing.ts";
import { pixelOf } from "./layout.ts";
import type { Moment } from "./moment.ts";
import type { Art, Pen } from "./pen.ts";
import { ANGLES } from "./spine.ts";
import { type Box, freeDrop, hang } from "./tag-places.ts";

const MARK: Art = [["text", "M-42-20v-22h22M20-42h22v22M42 20v22h-22M-20 42h-22v-22", 8]];
const LONGEST_TAG = 14;
const MARK_DELAY_MS = 120;
const MARK_POP_MS = 260;

export function drawView(pen: Pen, actor: Actor, { views, scene }: Moment): void {
  const { snake, head } = actor;
  if (!views || !snake.alive || snake.role !== "player") return;
  const { width, height } = scene.position;
  const shape = new Path2D();
  shape.roundRect(-50, -views.width * 50, (views.depth + 1) * 100, views.width * 100, 35);
  const { color } = coatOf(pen, actor);
  const laps = scene.edges === "wrap" ? [-1, 0, 1] : [0];
  for (const across of laps) {
    for (const up of laps) {
      pen.facing({ x: head.x + across * width, y: head.y + up * height }, ANGLES[snake.heading]);
      pen.fill(`${color}17`, shape);
      pen.stroke(`${color}4d`, shape, (100 * pen.layout.pixelRatio) / pen.layout.cell);
    }
  }
}

export function drawMarks(pen: Pen, { marks = [] }: Moment): void {
  const size = Math.max(pen.layout.cell * 0.45, 10 * pen.layout.pixelRatio);
  for (const mark of marks) pen.stamp(MARK, mark);
  for (const mark of marks) pen.write("text", mark.label, pixelOf(pen.layout, mark), size, "halo");
}

/** A cell that is off the board is marked on the rim, and smaller, so as not to hide the face. */
export function drawFatalCell(pen: Pen, { death, diedMs }: Actor, moment: Moment): void {
  if (!death) return;
  const { width, height, cell, rim, pixelRatio } = pen.layout;
  const { x, y } = pixelOf(pen.layout, death.at);
  const grown = moment.lively ? spring((moment.nowMs - diedMs - MARK_DELAY_MS) / MARK_POP_MS) : 1;
  const inside = (margin: number): [number, number] => [
    clamp(x, margin, width - margin),
    clamp(y, margin, height - margin),
  ];
  let size = Math.max(cell, 16 * pixelRatio);
  if (!isOnBoard(moment.scene.position, death.at)) {
    const [left, top] = inside(rim / 2);
    const half = size * 0.6 * grown;
    const bar = new Path2D();
    const [dx, dy] = x < rim || x > width - rim ? [0, half] : [half, 0];
    bar.moveTo(left - dx, top - dy);
    bar.lineTo(left + dx, top + dy);
    pen.inPixels();
    if (grown > 0.01) pen.stroke("danger", bar, rim);
    size = Math.max(size / 2, 16 * pixelRatio);
  }
  const unit = (size * grown) / 100;
  pen.context.setTransform(unit, 0, 0, unit, ...inside(size * 0.37));
  pen.draw(FATAL_CELL);
}

/** Tags keep clear of heads and of each other. Earlier seats have the first choice of place. */
export function drawTags(pen: Pen, actors: readonly Actor[], moment: Moment): void {
  if (!moment.labels) return;
  const living = actors.filter(({ snake }) => snake.alive);
  const size = pen.layout.cell * 0.8;
  const taken = living.map(({ head }) => ({
    ...pixelOf(pen.layout, head),
    width: size,
    height: size,
  }));
  for (const actor of living) drawTag(pen, actor, moment, taken);
}

/** Adds the tag's place to `taken`. */
function drawTag(
  pen: Pen,
  actor: Actor,
  { labels, labelSize, passedMs }: Moment,
  taken: Box[],
): void {
  const { head, snake, index } = actor;
  const label = labels?.[index];
  if (!label) return;
  const { context, layout } = pen;
  const { cell, pixelRatio, matrix } = layout;
  const letters = Array.from(label);
  const text =
    letters.length > LONGEST_TAG ? `${letters.slice(0, LONGEST_TAG - 1).join("")}…` : label;
  const size = Math.round(pixelRatio * (labelSize ?? clamp((cell * 0.45) / pixelRatio, 9, 14)));
  pen.inPixels();
  pen.setFont(size);
  const [width, height] = [context.measureText(text).width + size * 1.1, size * 1.6];
  const at = pixelOf(layout, head);
  const reach = cell * pen.magnify * 0.6 + height * 0.7;

  // It hangs below a head that goes up the screen, so as not to hide what lies ahead.
  const angle = ANGLES[snake.heading];
  const goesUp = matrix[1] * Math.cos(angle) + matrix[3] * Math.sin(angle) < -cell / 2;
  const isBelow = goesUp ? at.y + reach + height / 2 < layout.height : at.y < reach + height / 2;
  const atHead = { ...at, width, height };
  const drop = freeDrop(atHead, isBelow ? reach : -reach, taken, layout);
  taken.push(hang(atHead, drop, layout));
  actor.tagSide = mix(actor.tagSide, drop / reach, 1 - Math.exp(-passedMs / 50));
  const { x, y } = hang(atHead, reach * actor.tagSide, layout);

  const shape = new Path2D();
  shape.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fill("halo", shape);
  pen.stroke(coatOf(pen, actor).color, shape, size / 8);
  pen.write("text", text, { x, y }, size);
}
