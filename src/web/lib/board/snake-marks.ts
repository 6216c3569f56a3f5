/** The marks that a snake repeats along its back. */
import type { Cell } from "../../../engine/types.ts";
import type { BodyCurve } from "./body-curve.ts";
import { smoothstep } from "./easing.ts";
import { type Graphics, shapeOf } from "./graphics.ts";
import type { Color } from "./palette.ts";

/** In cells. */
export const MARK_SPACING = 0.75;

export interface Mark extends Cell {
  readonly angle: number;
  /** The length in cells of one unit of its path. */
  readonly unit: number;
}

export interface MarkStyle {
  readonly path: string;
  readonly color: Color;
}

/** Marks ride along with the head, but those of a trail stay where they were laid. */
export function marksOf(curve: BodyCurve, isTrail: boolean, cells: number): Mark[] {
  const marks: Mark[] = [];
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
      if (shown >= 0.2) marks.push({ x, y, angle, unit: (radius / 10) * shown });
    }
  }
  return marks;
}

export function fillMarks(graphics: Graphics, marks: readonly Mark[], style: MarkStyle): void {
  for (const mark of marks) {
    graphics.facing(mark, mark.angle, mark.unit * 100);
    graphics.fill(style.color, shapeOf(style.path));
  }
}
