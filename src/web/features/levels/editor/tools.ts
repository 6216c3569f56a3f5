/** The tools and shapes as the screen offers them. */
import type { LevelPlan } from "../../../../levels/level-plan.ts";
import type { IconName } from "../../../lib/ui/Icon.tsx";
import { PENCIL } from "../../../lib/ui/tool-icons.ts";
import { type CellContent, waitingPortal } from "./edits.ts";
import type { Brush, StrokeShape, Tool } from "./strokes.ts";

export interface ToolChoice<Id> {
  readonly id: Id;
  readonly label: string;
  /** The key that chooses it. */
  readonly key: string;
}

export const TOOLS: readonly ToolChoice<Tool>[] = [
  { id: "wall", label: "Wall", key: "1" },
  { id: "hazard", label: "Hazard", key: "2" },
  { id: "static", label: "Portal", key: "3" },
  { id: "random", label: "Random", key: "4" },
  { id: "tunnel", label: "Tunnel", key: "5" },
  { id: "snake", label: "Snake", key: "6" },
  { id: "erase", label: "Erase", key: "7" },
];

export const SHAPES: readonly ToolChoice<StrokeShape>[] = [
  { id: "pencil", label: "Pencil", key: "P" },
  { id: "line", label: "Line", key: "L" },
  { id: "rectangle", label: "Rectangle", key: "R" },
  { id: "fill", label: "Fill", key: "F" },
];

export const SHAPE_ICONS: Record<StrokeShape, IconName> = {
  pencil: PENCIL,
  line: "M5 19L19 5",
  rectangle: "M4.5 6.5h15v11h-15z",
  fill: "M8 3l9 9-7 7-6.5-6.5L10.5 5.5M4 12.5h12M19.5 16c-2 3-1.5 4 0 4s2-1 0-4z",
};

export const CONTENT_NAMES: Record<CellContent, string> = {
  floor: "floor",
  wall: "wall",
  hazard: "hazard",
  static: "portal",
  destination: "destination",
  random: "random portal",
  tunnel: "tunnel mouth",
  snake: "snake",
};

const SHAPE_ADVICE: Record<StrokeShape, string> = {
  pencil: "Drag over the cells.",
  line: "Drag from one end of the line to the other.",
  rectangle: "Drag from one corner to the opposite one.",
  fill: "Choose a cell, and all like it that join it will change.",
};

/** What to do next with the selected tool. */
export function adviceFor({ tool, shape }: Brush, plan: LevelPlan): string {
  switch (tool) {
    case "static":
      return waitingPortal(plan, tool)
        ? "Now choose where the portal leads."
        : "Place a portal, then its destination. It works one way.";
    case "tunnel":
      return waitingPortal(plan, tool)
        ? "Now place the tunnel's other mouth."
        : "Place one mouth, then the other. A tunnel works both ways.";
    case "random":
      return "Place a portal that leads somewhere new each time.";
    case "snake":
      return "Drag from tail to head. Choose a snake to turn it.";
    default:
      return SHAPE_ADVICE[shape];
  }
}
