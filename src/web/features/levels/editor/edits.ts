/** Changes to a level. Each gives a new plan, or the very same one if it changes nothing. */
import {
  type FixedPortal,
  isOnBoard,
  mouthsOf,
  type SnakeStart,
} from "../../../../engine/board.ts";
import { sameCell } from "../../../../engine/directions.ts";
import type { Cell } from "../../../../engine/types.ts";
import { cellsOfStart, inReadingOrder, type LevelPlan } from "../../../../levels/level-plan.ts";
import type { Size } from "../../../lib/board/layout.ts";
import { numericCellKey } from "./shapes.ts";

export type Paint = "wall" | "hazard" | "random";
export type LinkedKind = "static" | "tunnel";
export type CellContent = Paint | LinkedKind | "destination" | "snake" | "floor";

/** Says what is on top in each cell. */
export function contentsOf(plan: LevelPlan): (cell: Cell) => CellContent {
  const contents = new Map<number, CellContent>();
  for (const { to } of plan.portals) if (to) contents.set(numericCellKey(to), "destination");
  for (const wall of plan.walls) contents.set(numericCellKey(wall), "wall");
  for (const hazard of plan.hazards) contents.set(numericCellKey(hazard), "hazard");
  for (const portal of plan.portals) contents.set(numericCellKey(portal), portal.kind);
  for (const cell of plan.starts.flatMap(cellsOfStart)) contents.set(numericCellKey(cell), "snake");
  return (cell) => contents.get(numericCellKey(cell)) ?? "floor";
}

/** Covers whatever was there, but for a destination: that stays, and shows as a problem. */
export function paint(plan: LevelPlan, cells: readonly Cell[], thing: Paint): LevelPlan {
  const contentOf = contentsOf(plan);
  const fresh = cells.filter((cell) => contentOf(cell) !== thing);
  if (fresh.length === 0) return plan;
  const bare = without(plan, isAmong(fresh));
  if (thing === "wall") return { ...bare, walls: bare.walls.concat(fresh) };
  if (thing === "hazard") return { ...bare, hazards: bare.hazards.concat(fresh) };
  const portals = fresh.map((cell): FixedPortal => ({ ...cell, kind: "random" }));
  return { ...bare, portals: bare.portals.concat(portals) };
}

/** Takes away what is on top, so a destination comes out from under a wall unharmed. */
export function erase(plan: LevelPlan, cells: readonly Cell[]): LevelPlan {
  const contentOf = contentsOf(plan);
  if (cells.every((cell) => contentOf(cell) === "floor")) return plan;
  const isErased = isAmong(cells);
  const bare = without(plan, isErased);
  return unlink(bare, (to) => isErased(to) && contentOf(to) === "destination");
}

/** With no `to`, the portal waits to be linked. */
export function placePortal(plan: LevelPlan, kind: LinkedKind, from: Cell, to?: Cell): LevelPlan {
  const entrance = { x: from.x, y: from.y, kind };
  const added = to && kind === "tunnel" ? mouthsOf(from, to) : [{ ...entrance, ...(to && { to }) }];
  const bare = without(plan, isAmong(added));
  return { ...bare, portals: [...bare.portals, ...added] };
}

/** The portal of a kind that is to be linked next: the chosen one if it still waits, or the newest. */
export function waitingPortal(
  plan: LevelPlan,
  kind: LinkedKind,
  chosen?: Cell,
): FixedPortal | undefined {
  const waiting = plan.portals.filter((portal) => portal.kind === kind && !portal.to);
  return waiting.find((portal) => chosen && sameCell(portal, chosen)) ?? waiting.at(-1);
}

/** The kind of the portal on a cell, if it leads nowhere yet. */
export function unlinkedKindAt(plan: LevelPlan, cell: Cell): LinkedKind | undefined {
  const kind = plan.portals.find((portal) => !portal.to && sameCell(portal, cell))?.kind;
  return kind === "random" ? undefined : kind;
}

export function placeStart(plan: LevelPlan, start: SnakeStart): LevelPlan {
  const bare = without(plan, isAmong(cellsOfStart(start)));
  // In reading order, as a file has them, so that each has the colour that it will play in.
  const starts = [...bare.starts, start].sort(inReadingOrder);
  return { ...bare, starts };
}

/** The top left corner stays put, and what no longer fits is cut off. */
export function resize(plan: LevelPlan, size: Size): LevelPlan {
  if (size.width === plan.width && size.height === plan.height) return plan;
  const move = <Thing extends Cell>(thing: Thing): Thing => ({
    ...thing,
    y: thing.y + size.height - plan.height,
  });
  const moved: LevelPlan = {
    ...plan,
    width: size.width,
    height: size.height,
    walls: plan.walls.map(move),
    hazards: plan.hazards.map(move),
    portals: plan.portals.map((one) => move(one.to ? { ...one, to: move(one.to) } : one)),
    starts: plan.starts.map(move),
  };
  const isCutOff = (cell: Cell): boolean => !isOnBoard(size, cell);
  return unlink(without(moved, isCutOff), isCutOff);
}

function isAmong(cells: readonly Cell[]): (cell: Cell) => boolean {
  const numbers = new Set(cells.map(numericCellKey));
  return (cell) => numbers.has(numericCellKey(cell));
}

/** A snake goes whole, and a tunnel that loses a mouth waits for another. */
function without(plan: LevelPlan, isGone: (cell: Cell) => boolean): LevelPlan {
  const stays = (cell: Cell): boolean => !isGone(cell);
  const rest = {
    ...plan,
    walls: plan.walls.filter(stays),
    hazards: plan.hazards.filter(stays),
    portals: plan.portals.filter(stays),
    starts: plan.starts.filter((start) => cellsOfStart(start).every(stays)),
  };
  return unlink(rest, (to, kind) => kind === "tunnel" && isGone(to));
}

function unlink(plan: LevelPlan, isLost: (to: Cell, kind: CellContent) => boolean): LevelPlan {
  const portals = plan.portals.map((portal) => {
    const { x, y, kind, to } = portal;
    return to && isLost(to, kind) ? { x, y, kind } : portal;
  });
  return { ...plan, portals };
}

export function startAt(plan: LevelPlan, cell: Cell): SnakeStart | undefined {
  return plan.starts.find((start) => cellsOfStart(start).some((part) => sameCell(part, cell)));
}
