import type { Cell, Direction } from "../bot-api/index.ts";

/** One step in each direction. Built-in bots may not import the engine's own table. */
export const STEP_OFFSETS: Record<Direction, Cell> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
