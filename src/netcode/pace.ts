import type { Position } from "../engine/types.ts";
import { ROOM_LIMITS } from "../protocol/rooms/limits.ts";

/** From the start of a game to its first step. */
export const COUNTDOWN_MS = 3000;

/** How many steps a page may show before the server has played them. Then it waits. */
export const MAX_PREDICTED_STEPS = 6;

/** How long the step that follows a position lasts in a room. */
export function stepMsAfter({ tickMs }: Position): number {
  return Math.max(tickMs, ROOM_LIMITS.minStepMs);
}
