/** All that stays put. It is drawn once, off screen, and copied into each frame. */
import type { BoardPlan } from "../../engine/board.ts";
import { sameCell } from "../../engine/directions.ts";
import type { Cell, Edges } from "../../engine/types.ts";
import { DESTINATION, HAZARD } from "./art.ts";
import type { Pen } from "./pen.ts";
import { letterPairs } from "./portals.ts";
import type { Scene } from "./scene.ts";
import { isFixed } from "./track.ts";
import { drawWalls } from "./walls.ts";
import { drawZone } from "./zone.ts";

/** Finer chequers than this, in CSS pixels, would shimmer. */
const SMALLEST_CHEQUER = 4;
/** More links than this would be a tangle, so the letters must do. */
const MOST_LINKS = 12;

export function isSameGround(plan: BoardPlan, { position, edges }: Scene): boolean {
  return (
    plan.edges === edges &&
    plan.width === position.width &&
    plan.height === position.height &&
    sameLists(plan.walls, position.walls, sameCell) &&
    sameLists(plan.hazards, position.hazards, sameCell) &&
    sameLists(
      plan.portals,
      position.portals.filter(isFixed),
      (a, b) => a.kind === b.kind && sameCell(a, b) && sameCell(a.to ?? a, b.to ?? b),
    )
  );
}

function sameLists<Item>(
  first: readonly Item[],
  second: readonly Item[],
  same: (a: Item, b: Item) => boolean,
): boolean {
  return (
    first.length === second.length &&
    first.every((item, index) => second[index] !== undefined && same(item, second[index]))
  );
}

export function drawGround(pen: Pen, plan: BoardPlan, scene: Scene, bare: boolean): void {
  drawField(pen, plan.edges);
  if (bare) return;
  pen.withinRim(() => {
    drawLinks(pen, plan);
    drawWalls(pen, plan);
  });
  if (scene.hazardsDrain) drawZone(pen, plan);
  else for (const hazard of plan.hazards) pen.stamp(HAZARD, hazard);
}

function drawField(pen: Pen, edges: Edges): void {
  const { context } = pen;
  const { width, height, cell, rim, pixelRatio } = pen.layout;
  const corner = Math.min(cell * 0.3, rim);
  const outline = (inset: number): Path2D => {
    const path = new Path2D();
    path.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, corner + rim - inset);
    return path;
  };

  pen.fill(({ solid: "rim", wrap: "openRim", portal: "portal" } as const)[edges], outline(0));
  context.save();
  if (edges === "wrap") {
    context.setLineDash([rim * 0.9, rim * 1.1]);
    pen.stroke("dashes", outline(rim / 2), rim / 4);
  } else if (edges === "portal") {
    context.setLineDash([0, rim * 1.3]);
    pen.stroke("portalDeep", outline(rim / 2), rim * 0.42);
  }

  pen.fill("ground", outline(rim));
  context.clip(outline(rim));
  context.fillStyle = pen.palette.checker;
  const side = cell * Math.ceil((SMALLEST_CHEQUER * pixelRatio) / cell);
  const line = (index: number): number => rim + Math.round(index * side);
  for (let row = 0; line(row) < height; row++) {
    for (let column = row % 2; line(column) < width; column += 2) {
      const [left, top] = [line(column), line(row)];
      context.fillRect(left, top, line(column + 1) - left, line(row + 1) - top);
    }
  }
  context.restore();
}

function drawLinks(pen: Pen, { portals }: BoardPlan): void {
  const { context } = pen;
  const pairs = letterPairs(portals);
  // Each tunnel is listed from both ends.
  const links = pairs.filter(
    ({ from, to }) => from.kind !== "tunnel" || (from.x - to.x || from.y - to.y) < 0,
  );
  context.save();
  pen.inCells();
  context.setLineDash([0, 0.3]);
  if (links.length <= MOST_LINKS) {
    for (const { from, to } of links) pen.stroke("link", arcBetween(from, to), 0.1);
  }
  context.restore();

  const drawn = new Set<string>();
  for (const { from, to, letter } of pairs) {
    if (from.kind !== "static" || drawn.has(letter)) continue;
    drawn.add(letter);
    pen.upright(to);
    pen.draw(DESTINATION);
    pen.write("text", letter, { x: 0, y: 0 }, 38);
  }
}

/** A link bows a little, so that it can't be taken for a way across the board. */
function arcBetween(from: Cell, to: Cell): Path2D {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const clear = 0.55 / Math.max(1, Math.hypot(dx, dy));
  const bow = 0.08;
  const path = new Path2D();
  path.moveTo(from.x + dx * clear, from.y + dy * clear);
  path.quadraticCurveTo(
    from.x + dx / 2 - dy * bow,
    from.y + dy / 2 + dx * bow,
    to.x - dx * clear,
    to.y - dy * clear,
  );
  return path;
}
