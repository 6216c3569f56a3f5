/** The holes and shading where a body enters or leaves a portal. */
import { cellToward } from "../../../engine/directions.ts";
import type { Cell } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import type { BodyCurve } from "./body-curve.ts";
import { smoothstep } from "./easing.ts";
import type { Graphics } from "./graphics.ts";
import { HOLE } from "./vector-art.ts";

/** A hole stays open under the body for as long as it comes out there. */
export function drawHoles(graphics: Graphics, { sections, nodes, head, tail }: BodyCurve): void {
  for (const { lastNode } of sections) {
    const node = itemAt(nodes, lastNode);
    if (node.jump?.exit !== "in-place") continue;
    graphics.upright(
      node,
      smoothstep((lastNode + 1 - head) * 3) * smoothstep((tail - lastNode) * 1.5),
    );
    graphics.draw(HOLE);
  }
}

/** Each portal's shading lies over the body that passes through it. */
export function drawPortalShade(
  graphics: Graphics,
  { sections, nodes, head, tail }: BodyCurve,
  opacity: number,
): void {
  const { context, palette } = graphics;
  const darken = (at: Cell, strength: number): void => {
    const dark = context.createRadialGradient(0, 0, 17, 0, 0, 42);
    dark.addColorStop(0, palette.portalDeep);
    dark.addColorStop(1, `${palette.portalDeep}00`);
    graphics.upright(at);
    context.globalAlpha = strength * opacity;
    context.fillStyle = dark;
    context.fillRect(-42, -42, 84, 84);
  };
  for (const { lastNode } of sections) {
    const node = itemAt(nodes, lastNode);
    const from = nodes[lastNode + 1];
    if (!node.jump || !from) continue;
    const tailToCome = smoothstep((tail - lastNode) * 2);
    const inUse = smoothstep((lastNode + 1 - head) * 2) * tailToCome;
    const { entry, exit } = node.jump;
    if (entry === "mouth") darken(cellToward(from, node.heading), inUse);
    if (exit === "mouth") darken(cellToward(node, node.heading, -1), inUse);
    if (exit === "in-place") darken(node, smoothstep(lastNode - head) * tailToCome);
  }
}
