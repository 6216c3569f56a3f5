/**
 * Unpacks what `turn-writer.ts` packed. Bodies, the view's cells and the board are made when the
 * bot first reads them. This is interpreted for every move, so it makes few calls: no index is out
 * of range, and each `??` is only there for the type.
 */
import {
  type Cell,
  DEATH_CAUSES,
  DIRECTIONS,
  EDGES,
  FOOD_KINDS,
  PORTAL_KINDS,
  type Portal,
  type Position,
  ROLES,
  type Snake,
  type Turn,
  type View,
} from "../../engine/types.ts";
import { CELL_KINDS, NONE, WIDE } from "../turn-format.ts";

export type Setting = Pick<Turn, "mode" | "options">;

/** Where the list of the view's cells begins. */
const VIEW_CELLS = 13;
/** The words of a snake before the list of its body. */
const SNAKE_WORDS = 12;

export function readTurn(words: Int32Array, { mode, options }: Setting): Turn {
  const youAt = VIEW_CELLS + 1 + 3 * (words[VIEW_CELLS] ?? 0);
  const bodyAt = youAt + SNAKE_WORDS;
  const length = words[bodyAt] ?? 0;
  const boardAt = bodyAt + 1 + 2 * length;
  const turnsLeft = words[1] ?? 0;
  let cells: View["cells"] | undefined;
  let board: Position | null | undefined;

  const you = readSnake(words, youAt) as Turn["you"];
  you.seat = words[5] ?? 0;
  you.head = { x: words[bodyAt + 1] ?? 0, y: words[bodyAt + 2] ?? 0 };
  you.tail = { x: words[boardAt - 2] ?? 0, y: words[boardAt - 1] ?? 0 };
  you.length = length;
  you.hitWall = words[6] === 1;
  you.bitten = words[7] === 1;
  return {
    mode,
    turn: words[0] ?? 0,
    turnsLeft: turnsLeft === NONE ? null : turnsLeft,
    width: words[2] ?? 0,
    height: words[3] ?? 0,
    edges: EDGES[words[4] ?? 0] ?? "solid",
    options,
    timeoutMs: null,
    you,
    view: {
      width: words[8] ?? 0,
      depth: words[9] ?? 0,
      get cells() {
        return (cells ??= readViewCells(words));
      },
      set cells(given) {
        cells = given;
      },
      ahead: CELL_KINDS[words[10] ?? 0] ?? "empty",
      left: CELL_KINDS[words[11] ?? 0] ?? "empty",
      right: CELL_KINDS[words[12] ?? 0] ?? "empty",
    },
    get board() {
      if (board === undefined) board = words[boardAt] ? readBoard(words, boardAt + 1) : null;
      return board;
    },
    set board(given) {
      board = given;
    },
  };
}

function readSnake(words: Int32Array, at: number): Snake {
  const health = words[at + 5] ?? 0;
  const cause = DEATH_CAUSES[words[at + 10] === NONE ? DEATH_CAUSES.length : (words[at + 10] ?? 0)];
  const by = words[at + 11] ?? 0;
  let body: Cell[] | undefined;
  return {
    role: ROLES[words[at] ?? 0] ?? "player",
    alive: words[at + 1] === 1,
    get body() {
      return (body ??= readCells(words, at + SNAKE_WORDS));
    },
    set body(given) {
      body = given;
    },
    heading: DIRECTIONS[words[at + 2] ?? 0] ?? "up",
    score: (words[at + 3] ?? 0) * WIDE + (words[at + 4] ?? 0),
    health: health === NONE ? null : health,
    ghostTurns: words[at + 6] ?? 0,
    confused: words[at + 7] === 1,
    boosted: words[at + 8] === 1,
    shining: words[at + 9] === 1,
    death: cause ? { cause, by: by === NONE ? null : by } : null,
  };
}

function readCells(words: Int32Array, start: number): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0, count = words[start] ?? 0, at = start + 1; index < count; index++) {
    cells[index] = { x: words[at++] ?? 0, y: words[at++] ?? 0 };
  }
  return cells;
}

function readViewCells(words: Int32Array): View["cells"] {
  const cells: View["cells"] = [];
  for (let index = 0, count = words[VIEW_CELLS] ?? 0, at = VIEW_CELLS + 1; index < count; index++) {
    cells[index] = {
      x: words[at++] ?? 0,
      y: words[at++] ?? 0,
      kind: CELL_KINDS[words[at++] ?? 0] ?? "empty",
    };
  }
  return cells;
}

function readBoard(words: Int32Array, start: number): Position {
  let at = start;
  const next = (): number => words[at++] ?? 0;
  const list = <Item>(read: () => Item): Item[] => {
    const items: Item[] = [];
    for (let index = 0, count = next(); index < count; index++) items[index] = read();
    return items;
  };
  const cells = (): Cell[] => {
    const read = readCells(words, at);
    at += 1 + 2 * read.length;
    return read;
  };
  return {
    turn: words[0] ?? 0,
    width: words[2] ?? 0,
    height: words[3] ?? 0,
    tickMs: next(),
    elapsedMs: next() * WIDE + next(),
    over: next() === 1,
    winners: list(next),
    snakes: list(() => {
      const snake = readSnake(words, at);
      at += SNAKE_WORDS + 1 + 2 * (words[at + SNAKE_WORDS] ?? 0);
      return snake;
    }),
    food: list(() => ({
      x: next(),
      y: next(),
      kind: FOOD_KINDS[next()] ?? "apple",
      points: next(),
    })),
    boosts: cells(),
    walls: cells(),
    hazards: cells(),
    portals: list(() => {
      const portal: Portal = { x: next(), y: next(), kind: PORTAL_KINDS[next()] ?? "exit" };
      if (next() === 1) portal.to = { x: next(), y: next() };
      return portal;
    }),
    level: next() === 1 ? { index: next(), eaten: next(), goal: next() } : null,
  };
}
