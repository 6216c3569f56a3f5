const BODY = `  const safe = safeMoves(turn);
  const path = shortestPath(turn, visibleFood(turn));

  // Go for the nearest food.
  if (path) return path[0];

  // With none in reach, go straight on if that is safe, or else any safe way.
  if (safe.includes(turn.you.heading)) return turn.you.heading;
  return safe[0] ?? "up";
`;

const ts = `import { type Direction, type Turn } from "snakeyard/bot";
import { safeMoves, shortestPath, visibleFood } from "snakeyard/bot";

// Called once a turn. Answer "up", "down", "left" or "right".
export function move(turn: Turn): Direction {
${BODY}}
`;

const js = `import { safeMoves, shortestPath, visibleFood } from "snakeyard/bot";

// Called once a turn. Answer "up", "down", "left" or "right".
/** @param {import("snakeyard/bot").Turn} turn */
export function move(turn) {
${BODY}}
`;

const py = `from snakeyard import Direction, Turn, safe_moves, shortest_path, visible_food


# Called once a turn. Answer "up", "down", "left" or "right".
def move(turn: Turn) -> Direction:
    safe = safe_moves(turn)
    path = shortest_path(turn, visible_food(turn))

    # Go for the nearest food.
    if path:
        return path[0]

    # With none in reach, go straight on if that is safe, or else any safe way.
    if turn.you.heading in safe:
        return turn.you.heading
    return safe[0] if safe else "up"
`;

/** The texts that a new bot begins as, by the extension of its file. Each plays in every mode. */
export const STARTERS = { ts, js, py } as const;
