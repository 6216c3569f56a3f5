import {
  type Cell,
  type Direction,
  DIRECTIONS,
  nextCell,
  type Turn,
} from "../../../../bot-api/index.ts";
import { STEP_OFFSETS } from "../../../offsets.ts";
import { add, type Bitboard, emptyBitboard } from "./bitboard.ts";
import { addJump, type Jump } from "./jumps.ts";
import { coordinateAt, offsetIn, type SearchWindow } from "./search-window.ts";

export const MOVE_COUNT = 4;

/** The cells of a window as numbers, and where each move leads. */
export class CellGraph {
  readonly window: SearchWindow;
  /** From one row to the next. Rows have an unused cell between them, so no shift crosses over. */
  readonly stride: number;
  /** The cell that stands for all that lies off the window. It is in a bitboard's spare word. */
  readonly outside: number;
  readonly size: number;
  readonly cells: Bitboard;
  /** At `cell * MOVE_COUNT + move`, where a move is an index into `DIRECTIONS`. */
  readonly links: Int32Array;
  readonly jumps: Jump[] = [];
  /** 0 or 1, as on a chessboard. */
  readonly parities: Uint8Array;
  private readonly columns: Uint8Array;
  private readonly rows: Uint8Array;
  private readonly key: string;

  constructor(turn: Turn, window: SearchWindow) {
    this.window = window;
    this.key = keyOf(turn, window);
    this.stride = window.columns.length + 1;
    this.outside = 32 * Math.ceil((this.stride * window.rows.length - 1) / 32);
    this.size = this.outside + 1;
    this.cells = this.emptyBitboard();
    this.links = new Int32Array(this.size * MOVE_COUNT).fill(this.outside);
    this.parities = new Uint8Array(this.size);
    this.columns = new Uint8Array(this.size);
    this.rows = new Uint8Array(this.size);
    for (let row = 0; row < window.rows.length; row++) {
      for (let column = 0; column < window.columns.length; column++)
        this.addCell(turn, column, row);
    }
  }

  /** Portals move, and under `bot serve` nothing stops a game from changing its board. */
  fits(turn: Turn, window: SearchWindow): boolean {
    return keyOf(turn, window) === this.key;
  }

  emptyBitboard(): Bitboard {
    return emptyBitboard(this.outside);
  }

  indexOf({ x, y }: Cell): number {
    const { columns, rows } = this.window;
    const column = offsetIn(columns, x);
    const row = offsetIn(rows, y);
    return column < columns.length && row < rows.length ? row * this.stride + column : this.outside;
  }

  next(cell: number, move: number): number {
    return this.links[cell * MOVE_COUNT + move] ?? this.outside;
  }

  /** In steps, with nothing in the way. */
  distance(from: number, to: number): number {
    const { columns, rows, window } = this;
    const across = Math.abs((columns[from] ?? 0) - (columns[to] ?? 0));
    const along = Math.abs((rows[from] ?? 0) - (rows[to] ?? 0));
    if (!window.wraps) return across + along;
    return (
      Math.min(across, window.columns.side - across) + Math.min(along, window.rows.side - along)
    );
  }

  private addCell(turn: Turn, column: number, row: number): void {
    const { window, stride } = this;
    const from = row * stride + column;
    add(this.cells, from);
    this.parities[from] = (column + row) % 2;
    this.columns[from] = column;
    this.rows[from] = row;
    const isInner =
      column > 0 && row > 0 && column < window.columns.length - 1 && row < window.rows.length - 1;
    if (isInner && !hasPortals(turn)) {
      this.links.set([from + stride, from - stride, from - 1, from + 1], from * MOVE_COUNT);
      return;
    }
    const cell = { x: coordinateAt(window.columns, column), y: coordinateAt(window.rows, row) };
    DIRECTIONS.forEach((direction, move) => {
      const to = this.indexOf(landingOf(turn, direction, cell));
      const gap = Math.abs(to - from);
      this.links[from * MOVE_COUNT + move] = to;
      if (to !== this.outside && gap !== 1 && gap !== stride) addJump(this.jumps, from, to);
    });
  }
}

function hasPortals({ board }: Turn): boolean {
  return (board?.portals.length ?? 0) > 0;
}

/** `nextCell` first maps the whole board, which on a large one would take most of a move's time. */
function landingOf(turn: Turn, direction: Direction, from: Cell): Cell {
  if (hasPortals(turn)) return nextCell(turn, direction, from);
  const { width, height, edges } = turn;
  const [x, y] = [from.x + STEP_OFFSETS[direction].x, from.y + STEP_OFFSETS[direction].y];
  return edges === "wrap" ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

function keyOf({ edges, board }: Turn, window: SearchWindow): string {
  return JSON.stringify([edges, window, board?.portals]);
}
