/** What makes a body seem to sink into a portal and to rise from one. */
import { cellToward } from "../../engine/directions.ts";
import { itemAt } from "../../util/lists.ts";
import type { Cell } from "../../engine/types.ts";
import { HOLE } from "./art.ts";
import { smooth } from "./easing.ts";
import type { Pen } from "./pen.ts";
import type { Spine } from "./spine.ts";

/** A hole stays open under the body for as long as it comes out there. */
export function drawHoles(pen: Pen, { pieces, knots, head, tail }: Spine): void {
  for (const { lastKnot } of pieces) {
    const knot = itemAt(knots, lastKnot);
    if (knot.jump?.exit !== "spot") continue;
    pen.upright(knot, smooth((lastKnot + 1 - head) * 3) * smooth((tail - lastKnot) * 1.5));
    pen.draw(HOLE);
  }
}

/** The dark of each portal lies over the body that passes through it. */
export function drawDepths(pen: Pen, { pieces, knots, head, tail }: Spine, opacity: number): void {
  const { context, palette } = pen;
  const darken = (at: Cell, strength: number): void => {
    const dark = context.createRadialGradient(0, 0, 17, 0, 0, 42);
    dark.addColorStop(0, palette.portalDeep);
    dark.addColorStop(1, `${palette.portalDeep}00`);
    pen.upright(at);
    context.globalAlpha = strength * opacity;
    context.fillStyle = dark;
    context.fillRect(-42, -42, 84, 84);
  };
  for (const { lastKnot } of pieces) {
    const knot = itemAt(knots, lastKnot);
    const from = knots[lastKnot + 1];
    if (!knot.jump || !from) continue;
    const tailToCome = smooth((tail - lastKnot) * 2);
    const inUse = smooth((lastKnot + 1 - head) * 2) * tailToCome;
    const { entry, exit } = knot.jump;
    if (entry === "mouth") darken(cellToward(from, knot.heading), inUse);
    if (exit === "mouth") darken(cellToward(knot, knot.heading, -1), inUse);
    if (exit === "spot") darken(knot, smooth(lastKnot - head) * tailToCome);
  }
}
