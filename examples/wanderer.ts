/** Takes any safe move, by chance. The benchmarks play it, as it does next to no work of its own. */
import { type Direction, safeMoves, type Turn } from "snakeyard/bot";

export const name = "Wanderer";

export function move(turn: Turn): Direction {
  const safe = safeMoves(turn);
  return safe[Math.floor(Math.random() * safe.length)] ?? "up";
}
