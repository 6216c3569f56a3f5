/** A dotted line from an item to the cell that it belongs with, and a poster's arrows. */
import type { Cell } from "../../../../engine/types.ts";
import type { Graphics } from "../graphics.ts";
import { arcBetween, MAX_LINKS } from "../ground.ts";
import type { Scene } from "../scene.ts";
import { colorOf, styleOf } from "./item-style.ts";
import { tintOf } from "./tint.ts";

export function drawLinks(graphics: Graphics, scene: Scene): void {
  const linked = scene.position.items.filter(({ to }) => to);
  graphics.inCells();
  for (const { from, to } of scene.hints ?? []) drawHint(graphics, from, to);
  if (linked.length > MAX_LINKS) return;
  graphics.context.setLineDash([0, 0.3]);
  for (const item of linked) {
    const { line } = tintOf(colorOf(styleOf(scene, item.kind)), graphics.palette);
    if (item.to) graphics.stroke(`${line}73`, arcBetween(item, item.to), 0.1);
  }
  graphics.context.setLineDash([]);
}

function drawHint(graphics: Graphics, from: Cell, to: Cell): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const tip = Math.hypot(to.x - from.x, to.y - from.y) * 100 - 72;
  graphics.facing(from, angle);
  graphics.draw([["text", `M65 0H${tip}m-20-20 22 20-22 20`, 10]]);
  graphics.inCells();
}
