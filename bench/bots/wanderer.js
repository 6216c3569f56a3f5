import { safeMoves } from "snakeyard/bot";

/** @param {import("snakeyard/bot").Turn} turn */
export function move(turn) {
  const safe = safeMoves(turn);
  return safe[Math.floor(Math.random() * safe.length)] ?? "up";
}
