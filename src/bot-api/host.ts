import type { Cell } from "../engine/vocabulary.ts";

/** Whoever runs a bot. Bots don't see this: they call `mark` and `budgetLeft`. */
export interface BotHost {
  mark(cell: Cell, label: string): void;
  budgetLeft(): number;
}

let host: BotHost | null = null;

/** Runs one move of a bot. Its calls of `mark` and `budgetLeft` go to this host meanwhile. */
export function withHost<Result>(moveHost: BotHost, move: () => Result): Result {
  const outer = host;
  host = moveHost;
  try {
    return move();
  } finally {
    host = outer;
  }
}

/**
 * Puts a note on a cell for this turn, to show what your bot is thinking. It never changes the
 * game, and does nothing where marks are not shown.
 */
export function mark(cell: Cell, label = ""): void {
  host?.mark({ x: cell.x, y: cell.y }, label);
}

/**
 * How much thinking is left for this move. It falls from 1 to 0, so a search should stop a little
 * above 0. It stays at 1 where there is no limit.
 */
export function budgetLeft(): number {
  return host?.budgetLeft() ?? 1;
}
