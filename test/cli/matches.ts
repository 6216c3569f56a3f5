import { join } from "node:path";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

/** A lone snake in Classic that no move can kill, for so many turns. */
export const harmless = (turns) =>
  `--mode classic --option edges=wrap --option foodCount=0 --option maxTurns=${turns}`;

/** Writes a bot, and any other files, under a path with spaces. */
export const botFile = (name, content, others = {}) =>
  join(scratchFolder({ [name]: content, ...others }), name);

export const nodeCommand = (path, ...args) =>
  `cmd:${[process.execPath, path, ...args].map((word) => `"${word}"`).join(" ")}`;

/** Runs `match --json` from seed 1. `notes` are the lines of stderr. */
export async function playMatch(bots, flags) {
  const run = await runCommand("match", ...bots, "--seed", "1", "--json", ...flags.split(" "));
  const linesOf = (text) => text.split("\n").filter(Boolean);
  return { ...run, games: linesOf(run.stdout).map(JSON.parse), notes: linesOf(run.stderr) };
}

/** Takes a random safe move. */
export const DITHERER = `import { safeMoves } from "snakeyard/bot";
export function move(turn) {
  const safe = safeMoves(turn);
  return safe[Math.floor(Math.random() * safe.length)] ?? "up";
}`;

export const PYTHON_DITHERER = `import random
from snakeyard import safe_moves
def move(turn):
    return random.choice(safe_moves(turn) or ["up"])`;
