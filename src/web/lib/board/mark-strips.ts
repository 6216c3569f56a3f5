/** The marks on a straight stretch of a snake move as one, so they are copied as a strip. */
import { itemAt } from "../../../util/lists.ts";
import { drawCached } from "./bitmap-cache.ts";
import type { Graphics } from "./graphics.ts";
import { pixelOf } from "./layout.ts";
import { fillMarks, type Mark, MARK_SPACING, type MarkStyle } from "./snake-marks.ts";

/** In marks, the longest first. Each length has bitmaps of its own. */
const STRIP_LENGTHS = [10, 3];
/** In a mark's own units, of which the body's radius is 10. */
const MARK_REACH = 9;
const ROUNDING_ERROR = 1e-6;

/** Draws those of the marks that make up strips, and returns the others. */
export function drawStrips(graphics: Graphics, marks: readonly Mark[], style: MarkStyle): Mark[] {
  const others: Mark[] = [];
  for (let first = 0; first < marks.length;) {
    const inLine = countInLine(marks, first);
    const length = STRIP_LENGTHS.find((one) => one <= inLine) ?? 1;
    const strip = marks.slice(first, (first += length));
    if (length === 1 || !drawStrip(graphics, strip, style)) others.push(...strip);
  }
  return others;
}

/** How many marks from this one on are alike and evenly spaced, up to the longest strip. */
function countInLine(marks: readonly Mark[], first: number): number {
  const { x, y, angle, unit } = itemAt(marks, first);
  const [dx, dy] = [Math.cos(angle) * MARK_SPACING, Math.sin(angle) * MARK_SPACING];
  let count = 1;
  for (; count < itemAt(STRIP_LENGTHS, 0); count++) {
    const next = marks[first + count];
    if (next?.angle !== angle || next.unit !== unit) break;
    if (Math.abs(x - count * dx - next.x) + Math.abs(y - count * dy - next.y) > ROUNDING_ERROR)
      break;
  }
  return count;
}

function drawStrip(graphics: Graphics, strip: readonly Mark[], style: MarkStyle): boolean {
  const { layout } = graphics;
  const [first, last] = [itemAt(strip, 0), itemAt(strip, strip.length - 1)];
  const [from, to] = [pixelOf(layout, first), pixelOf(layout, last)];
  const across = 2 * Math.ceil(MARK_REACH * first.unit * layout.cell + 1);
  const [x, y] = [(first.x + last.x) / 2, (first.y + last.y) / 2];
  return drawCached(
    graphics,
    {
      key: `${strip.length} ${first.angle} ${first.unit} ${style.color} ${style.path}`,
      width: Math.round(Math.abs(to.x - from.x)) + across,
      height: Math.round(Math.abs(to.y - from.y)) + across,
      paint: (own) =>
        fillMarks(
          own,
          strip.map((one) => ({ ...one, x: one.x - x, y: one.y - y })),
          style,
        ),
    },
    pixelOf(layout, { x, y }),
  );
}
