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

const py = `"""A Snakeyard bot. It reads a turn as a line of JSON, and prints a direction.

Only moves may go to stdout. To log, use print(..., file=sys.stderr).
"""

import json
import sys

LEFT_OF = {"up": "left", "left": "down", "down": "right", "right": "up"}
RIGHT_OF = {left: heading for heading, left in LEFT_OF.items()}
APPEAL = {"food": 2, "empty": 1, "boost": 1, "portal": 0}
DEADLY = -1


def move(turn):
    """Takes the best of the three cells next to the head, and straight on in a tie."""
    heading, view = turn["you"]["heading"], turn["view"]
    ways = {
        heading: view["ahead"],
        LEFT_OF[heading]: view["left"],
        RIGHT_OF[heading]: view["right"],
    }
    return max(ways, key=lambda way: APPEAL.get(ways[way], DEADLY))


for line in sys.stdin:
    print(move(json.loads(line)), flush=True)
`;

/** The texts that a new bot begins as, by the extension of its file. Each plays in every mode. */
export const STARTERS = { ts, js, py } as const;
