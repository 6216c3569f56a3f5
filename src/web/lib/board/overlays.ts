/** Overlays: views, a bot's marks, better moves, the signs of a death, and name tags. */
import { isOnBoard } from "../../../engine/board.ts";
import { cellToward } from "../../../engine/directions.ts";
import { drawCached, nearestPhase } from "./bitmap-cache.ts";
import { ANGLES } from "./body-curve.ts";
import { clamp, easeOutBack, lerp, pulse, TAU } from "./easing.ts";
import { type Art, BASELINE_DROP, type Graphics } from "./graphics.ts";
import { pixelOf } from "./layout.ts";
import { circle } from "./palette.ts";
import type { TimedFrame } from "./scene.ts";
import { skinOf } from "./snake-body.ts";
import type { SnakeSprite } from "./snake-sprite.ts";
import { type Box, freeOffset, placeTag } from "./tag-placement.ts";
import { star } from "./vector-art.ts";

/** It is fetched with these, as only a game that runs has a use for it. */
export { drawStrips } from "./mark-strips.ts";

const MARK: Art = [["text", "M-42-20v-22h22M20-42h22v22M42 20v22h-22M-20 42h-22v-22", 8]];
const FATAL_CELL: Art = [
  ["halo", circle(0, 0, 37)],
  ["danger", circle(0, 0, 30)],
  ["#ffffff", "M-11-11 11 11M11-11-11 11", 8],
];
const ARROW = "M48-11h34v-19l40 30-40 30v-19h-34z";
const BETTER_MOVE: Art = [
  ["halo", ARROW, 14],
  ["#0f9d45", ARROW],
];
/** It differs in shape too. */
const CROSS = "M70-16l32 32M102-16l-32 32";
const LOSING_MOVE: Art = [
  ["halo", CROSS, 26],
  ["danger", CROSS, 13],
];
const MAX_TAG_LENGTH = 14;
const MARK_DELAY_MS = 120;
const MARK_POP_MS = 260;
const FINDER_MS = 700;
const DIZZY_MS = 2600;
const DIZZY_STAR = star(5, 15, 7);

export function drawUnderSnakes(
  graphics: Graphics,
  sprites: readonly SnakeSprite[],
  timed: TimedFrame,
): void {
  graphics.withinRim(() => {
    for (const draw of [drawView, drawOwnHalo]) {
      for (const sprite of sprites) draw(graphics, sprite, timed);
    }
  });
}

export function drawOverSnakes(
  graphics: Graphics,
  sprites: readonly SnakeSprite[],
  timed: TimedFrame,
): void {
  drawMarks(graphics, timed);
  drawArrows(graphics, timed);
  for (const draw of [drawDizzyStars, drawFatalCell]) {
    for (const sprite of sprites) draw(graphics, sprite, timed);
  }
  drawTags(graphics, sprites, timed);
}

function drawView(graphics: Graphics, sprite: SnakeSprite, { views, scene }: TimedFrame): void {
  const { snake, head } = sprite;
  if (!views || !snake.alive || snake.role !== "player") return;
  const { width, height } = scene.position;
  const shape = new Path2D();
  shape.roundRect(-50, -views.width * 50, (views.depth + 1) * 100, views.width * 100, 35);
  const { color } = skinOf(graphics, sprite);
  const hairline = (100 * graphics.layout.pixelRatio) / graphics.layout.cell;
  const laps = scene.edges === "wrap" ? [-1, 0, 1] : [0];
  for (const across of laps) {
    for (const up of laps) {
      const at = { x: head.x + across * width, y: head.y + up * height };
      graphics.facing(at, ANGLES[snake.heading]);
      graphics.fill(`${color}17`, shape);
      graphics.stroke(`${color}4d`, shape, hairline);
    }
  }
}

/** In a crowd, a disc lies under one's own head. While the snake is new, rings close in on it too. */
function drawOwnHalo(
  graphics: Graphics,
  { index, head, snake }: SnakeSprite,
  timed: TimedFrame,
): void {
  if (!snake.alive || !timed.ownSeats?.includes(index)) return;
  const ring = (radius: number): Path2D => new Path2D(circle(0, 0, radius));
  graphics.upright(head, graphics.magnify);
  graphics.fill("#ffc21f59", ring(115));
  graphics.stroke("text", ring(115), 9);
  if (snake.ghostTurns === 0 && timed.scene.position.turn > 0) return;
  const closed = (timed.clockMs % FINDER_MS) / FINDER_MS;
  graphics.context.globalAlpha = timed.isAnimated ? closed : 1;
  graphics.stroke("text", ring(lerp(timed.isAnimated ? 600 : 300, 115, closed)), 16);
  graphics.context.globalAlpha = 1;
}

function drawMarks(graphics: Graphics, { marks = [] }: TimedFrame): void {
  const size = Math.max(graphics.layout.cell * 0.45, 10 * graphics.layout.pixelRatio);
  for (const mark of marks) graphics.stamp(MARK, mark);
  for (const mark of marks)
    graphics.write("text", mark.label, pixelOf(graphics.layout, mark), size, "halo");
}

/** One that would lie off the board is drawn back onto the rim. */
function drawArrows(graphics: Graphics, { arrows = [], scene }: TimedFrame): void {
  for (const { from, direction, isBetter } of arrows) {
    const isOff = !isOnBoard(scene.position, cellToward(from, direction));
    graphics.facing(from, ANGLES[direction], graphics.magnify * (isOff ? 0.55 : 1));
    graphics.draw(isBetter ? BETTER_MOVE : LOSING_MOVE);
  }
}

/** A cell that is off the board is marked on the rim, and smaller, so as not to hide the face. */
function drawFatalCell(
  graphics: Graphics,
  { death, diedMs, snake, index }: SnakeSprite,
  timed: TimedFrame,
): void {
  if (
    !death ||
    (timed.ownSeats && snake.respawnTurns !== undefined && !timed.ownSeats.includes(index))
  )
    return;
  const { width, height, cell, rim, pixelRatio } = graphics.layout;
  const { x, y } = pixelOf(graphics.layout, death.at);
  const grown = timed.isAnimated
    ? easeOutBack((timed.nowMs - diedMs - MARK_DELAY_MS) / MARK_POP_MS)
    : 1;
  const inside = (margin: number): [number, number] => [
    clamp(x, margin, width - margin),
    clamp(y, margin, height - margin),
  ];
  let size = Math.max(cell, 16 * pixelRatio);
  if (!isOnBoard(timed.scene.position, death.at)) {
    const [left, top] = inside(rim / 2);
    const half = size * 0.6 * grown;
    const bar = new Path2D();
    const [dx, dy] = x < rim || x > width - rim ? [0, half] : [half, 0];
    bar.moveTo(left - dx, top - dy);
    bar.lineTo(left + dx, top + dy);
    graphics.inPixels();
    if (grown > 0.01) graphics.stroke("danger", bar, rim);
    size = Math.max(size / 2, 16 * pixelRatio);
  }
  const unit = (size * grown) / 100;
  graphics.context.setTransform(unit, 0, 0, unit, ...inside(size * 0.37));
  graphics.draw(FATAL_CELL);
}

/** Tags keep clear of heads and of each other. One's own, and then earlier seats, have the first choice of place. */
function drawTags(graphics: Graphics, sprites: readonly SnakeSprite[], timed: TimedFrame): void {
  if (!timed.labels) return;
  const living = sprites.filter(({ snake }) => snake.alive);
  const size = graphics.layout.cell * 0.8;
  const taken = living.map(({ head }) => ({
    ...pixelOf(graphics.layout, head),
    width: size,
    height: size,
  }));
  const isOwn = ({ index }: SnakeSprite): number =>
    Number(timed.ownSeats?.includes(index) ?? false);
  for (const sprite of living.sort((a, b) => isOwn(b) - isOwn(a)))
    drawTag(graphics, sprite, timed, taken);
}

/** Adds the tag's place to `taken`. */
function drawTag(
  graphics: Graphics,
  sprite: SnakeSprite,
  { labels, labelSize, passedMs, ownSeats }: TimedFrame,
  taken: Box[],
): void {
  const { head, snake, index } = sprite;
  const label = labels?.[index];
  if (!label) return;
  const { layout } = graphics;
  const { cell, pixelRatio, matrix } = layout;
  const letters = Array.from(label);
  const text =
    letters.length > MAX_TAG_LENGTH ? `${letters.slice(0, MAX_TAG_LENGTH - 1).join("")}…` : label;
  const size = Math.round(pixelRatio * (labelSize ?? clamp((cell * 0.45) / pixelRatio, 9, 14)));
  graphics.inPixels();
  const [width, height] = [widthOf(graphics, text, size) + size * 1.1, size * 1.6];
  const at = pixelOf(layout, head);
  const reach = cell * graphics.magnify * 0.6 + height * 0.7;

  // It hangs below a head that goes up the screen, so as not to hide what lies ahead.
  const angle = ANGLES[snake.heading];
  const goesUp = matrix[1] * Math.cos(angle) + matrix[3] * Math.sin(angle) < -cell / 2;
  const isBelow = goesUp ? at.y + reach + height / 2 < layout.height : at.y < reach + height / 2;
  const atHead = { ...at, width, height };
  const drop = freeOffset(atHead, isBelow ? reach : -reach, taken, layout);
  taken.push(placeTag(atHead, drop, layout));
  sprite.tagSide = lerp(sprite.tagSide, drop / reach, 1 - Math.exp(-passedMs / 50));
  const { x, y } = placeTag(atHead, reach * sprite.tagSide, layout);

  // Among many snakes, solid tags would hide what one is about to run into.
  if (ownSeats && !ownSeats.includes(index)) {
    const write = (on: Graphics, middle = pixelOf(on.layout, { x: 0, y: 0 })): void =>
      on.write("text", text, middle, size, "halo");
    // Accents may stand far above or below the letters.
    const picture = {
      key: `${size} ${text}`,
      width,
      height: /^[ -~]*$/.test(text) ? height : 2 * height,
      paint: write,
    };
    // A browser puts a baseline on a whole pixel anyway, so one height of bitmap will do.
    const middle = {
      x: nearestPhase(x),
      y: Math.round(y + size * BASELINE_DROP) - size * BASELINE_DROP,
    };
    if (!drawCached(graphics, picture, middle)) write(graphics, middle);
    return;
  }
  const shape = new Path2D();
  shape.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  graphics.fill("halo", shape);
  graphics.stroke(skinOf(graphics, sprite).color, shape, size / 8);
  graphics.write("text", text, { x, y }, size);
}

const textWidths = new Map<string, number>();

/** Names are few, and measuring one means setting the font. */
function widthOf(graphics: Graphics, text: string, size: number): number {
  const key = `${size} ${text}`;
  let width = textWidths.get(key);
  if (width === undefined) {
    graphics.setFont(size);
    textWidths.set(key, (width = graphics.context.measureText(text).width));
  }
  return width;
}

/** Stars circle a head that has just been knocked. */
function drawDizzyStars(
  graphics: Graphics,
  { head, diedMs, opacity }: SnakeSprite,
  timed: TimedFrame,
): void {
  const ageMs = timed.nowMs - diedMs;
  if (!timed.isAnimated || ageMs > DIZZY_MS) return;
  const size = Math.min(1, 5 * pulse(ageMs / DIZZY_MS)) * opacity;
  for (let index = 0; index < 3; index++) {
    const angle = ageMs / 260 + (index * TAU) / 3;
    graphics.upright(head, graphics.magnify);
    graphics.context.transform(size, 0, 0, size, Math.cos(angle) * 48, Math.sin(angle) * 16 - 52);
    graphics.draw([
      ["goldEdge", DIZZY_STAR, 4],
      ["gold", DIZZY_STAR],
    ]);
  }
}
