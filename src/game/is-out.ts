import type { Snake } from "../engine/types.ts";

/** Whether a snake is dead for good. In a mode where snakes come back, none ever is. */
export function isOut({ alive, respawnTurns }: Snake): boolean {
  return !alive && respawnTurns === undefined;
}
