/** What a stroke of each tool does, whether a mouse, a finger or the keys made it. */
import { isOnBoard, type SnakeStart } from "../../../../engine/board.ts";
import {
  cellToward,
  opposite,
  sameCell,
  turnLeft,
  turnRight,
} from "../../../../engine/directions.ts";
import type { Cell, Direction } from "../../../../engine/types.ts";
import { LEVEL_LIMITS } from "../../../../levels/level-limits.ts";
import { cellsOfStart, type LevelPlan } from "../../../../levels/level-plan.ts";
import { InputError } from "../../../../util/errors.ts";
import { itemAt } from "../../../../util/lists.ts";
import * as edits from "./edits.ts";
import * as shapes from "./shapes.ts";

export type Tool = edits.Paint | edits.LinkedKind | "snake" | "erase";
export type StrokeShape = "pencil" | "line" | "rectangle" | "fill";

export interface Brush extends shapes.Mirror {
  readonly tool: Tool;
  readonly shape: StrokeShape;
}

export interface Stroke extends Brush {
  /** Where the pointer has been, in order. There is at least one. */
  readonly points: readonly Cell[];
  /** The portal that a tap gives its far end to, where several lead nowhere. */
  readonly chosenPortal?: Cell;
}

const DEFAULT_SNAKE_CELLS = 3;

/** Whether a tool heeds the shape and the mirrors. */
export function hasShapes(tool: Tool): tool is "wall" | "hazard" | "erase" {
  return tool === "wall" || tool === "hazard" || tool === "erase";
}

/** @throws An `InputError` if the level would have too many snakes. */
export function applyStroke(plan: LevelPlan, stroke: Stroke): LevelPlan {
  const { tool } = stroke;
  if (tool === "erase") return edits.erase(plan, cellsOfStroke(plan, stroke));
  if (tool === "static" || tool === "tunnel") return drawPortal(plan, tool, stroke);
  if (tool === "snake") return drawSnake(plan, ...endsOf(stroke));
  return edits.paint(plan, cellsOfStroke(plan, stroke), tool);
}

export function cellsOfStroke(plan: LevelPlan, stroke: Stroke): Cell[] {
  const [from, to] = endsOf(stroke);
  if (hasShapes(stroke.tool)) return shapes.mirrored(plan, cellsOfShape(plan, stroke), stroke);
  if (stroke.tool === "random") return [to];
  if (sameCell(from, to)) return [from];
  return stroke.tool === "snake" ? cellsOfStart(snakeBetween(from, to)) : [from, to];
}

export function endsOf({ points }: Stroke): [from: Cell, to: Cell] {
  return [itemAt(points, 0), itemAt(points, points.length - 1)];
}

function cellsOfShape(plan: LevelPlan, stroke: Stroke): Cell[] {
  const [from, to] = endsOf(stroke);
  switch (stroke.shape) {
    case "pencil":
      return shapes.trailThrough(stroke.points);
    case "line":
      return shapes.lineBetween(from, to);
    case "rectangle":
      return (stroke.tool === "erase" ? shapes.blockBetween : shapes.frameBetween)(from, to);
    case "fill":
      return shapes.regionAround(plan, from, edits.contentsOf(plan));
  }
}

/**
 * A drag gives both ends. A tap gives the far end of a portal that waits, or begins another. A tap
 * on a portal that waits only chooses it.
 */
function drawPortal(plan: LevelPlan, kind: edits.LinkedKind, stroke: Stroke): LevelPlan {
  const [from, to] = endsOf(stroke);
  if (!sameCell(from, to)) return edits.placePortal(plan, kind, from, to);
  if (edits.unlinkedKindAt(plan, to) === kind) return plan;
  const waiting = edits.waitingPortal(plan, kind, stroke.chosenPortal);
  return waiting ? edits.placePortal(plan, kind, waiting, to) : edits.placePortal(plan, kind, to);
}

/** A drag goes from tail to head. A tap turns the snake that is there, or adds one. */
function drawSnake(plan: LevelPlan, from: Cell, to: Cell): LevelPlan {
  const isTap = sameCell(from, to);
  const old = isTap ? edits.startAt(plan, to) : undefined;
  const rest = { ...plan, starts: plan.starts.filter((start) => start !== old) };
  const wanted: SnakeStart = old
    ? { ...old, heading: turnRight(old.heading) }
    : { ...to, heading: "right", cells: DEFAULT_SNAKE_CELLS };
  const drawn = edits.placeStart(rest, isTap ? fitted(rest, wanted) : snakeBetween(from, to));
  if (drawn.starts.length <= LEVEL_LIMITS.starts) return drawn;
  throw new InputError(`A level has at most ${LEVEL_LIMITS.starts} snakes. Erase one first.`);
}

/** Turns a snake on until its body lies on free floor. If it never does, the head must do. */
function fitted(plan: LevelPlan, start: SnakeStart): SnakeStart {
  const contentOf = edits.contentsOf(plan);
  const isFree = (cell: Cell): boolean => isOnBoard(plan, cell) && contentOf(cell) === "floor";
  const { heading: first } = start;
  const heading = [first, turnRight(first), opposite(first), turnLeft(first)].find((heading) =>
    cellsOfStart({ ...start, heading })
      .slice(1)
      .every(isFree),
  );
  return heading ? { ...start, heading } : { ...start, cells: 1 };
}

function snakeBetween(tail: Cell, toward: Cell): SnakeStart {
  const [dx, dy] = [toward.x - tail.x, toward.y - tail.y];
  const across: Direction = dx > 0 ? "right" : "left";
  const upright: Direction = dy > 0 ? "up" : "down";
  const heading = Math.abs(dx) >= Math.abs(dy) ? across : upright;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return { ...cellToward(tail, heading, steps), heading, cells: steps + 1 };
}
