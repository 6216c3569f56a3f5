/** The options that belong to no rule. Each mode gives its own default. */
import { choice, number } from "../engine/option.ts";
import { EDGES, MAX_SIDE, MIN_SIDE } from "../engine/types.ts";

export const MAX_TICK_MS = 10_000;

export const boardOptions = {
  width: number("Width", MIN_SIDE, MAX_SIDE, "Cells across."),
  height: number("Height", MIN_SIDE, MAX_SIDE, "Cells from bottom to top."),
  tickMs: number("Step time", 1, MAX_TICK_MS, "Milliseconds for each step."),
  edges: choice("Edges", EDGES, "An edge kills, wraps round, or leads to a portal."),
};
