/** The least that a bot can be. It looks one cell ahead, and turns left at trouble. */
import { type CellKind, type Direction, type Turn, turnLeft, turnRight } from "snakeyard/bot";

export const name = "Lefty";
export const color = "#2a9d8f";

const DEADLY: CellKind[] = ["wall", "snake", "self", "hazard"];

export function move({ you, view }: Turn): Direction {
  if (!DEADLY.includes(view.ahead)) return you.heading;
  return DEADLY.includes(view.left) ? turnRight(you.heading) : turnLeft(you.heading);
}
