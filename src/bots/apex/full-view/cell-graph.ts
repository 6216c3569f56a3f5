import { type Cell, DIRECTIONS, nextCell, type Turn } from "../../../bot-api/index.ts";

export const MOVE_COUNT = 4;

/** The cells of a board as numbers, and where each move leads. It lasts for a whole game. */
export class CellGraph {
  /** The cell that stands for all that lies off the board. It is the last. */
  readonly outside: number;
  readonly size: number;
  /** At `cell * MOVE_COUNT + move`, where a move is an index into `DIRECTIONS`. */
  readonly links: Int32Array;
  /** 0 or 1, as on a chessboard. */
  readonly parities: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private readonly wraps: boolean;

  constructor(turn: Turn) {
    this.width = turn.width;
    this.height = turn.height;
    this.wraps = turn.edges === "wrap";
    this.outside = turn.width * turn.height;
    this.size = this.outside + 1;
    this.links = new Int32Array(this.size * MOVE_COUNT).fill(this.outside);
    this.parities = new Uint8Array(this.size);
    for (let y = 0; y < turn.height; y++) {
      for (let x = 0; x < turn.width; x++) {
        const cell = this.indexOf({ x, y });
        this.parities[cell] = (x + y) % 2;
        DIRECTIONS.forEach((direction, move) => {
          this.links[cell * MOVE_COUNT + move] = this.indexOf(nextCell(turn, direction, { x, y }));
        });
      }
    }
  }

  /** Under `bot serve`, nothing stops a game from changing its board between requests. */
  fits({ width, height, edges }: Turn): boolean {
    return width === this.width && height === this.height && (edges === "wrap") === this.wraps;
  }

  indexOf({ x, y }: Cell): number {
    const isOnBoard = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isOnBoard ? y * this.width + x : this.outside;
  }

  next(cell: number, move: number): number {
    return this.links[cell * MOVE_COUNT + move] ?? this.outside;
  }

  /** In steps, with nothing in the way. */
  distance(from: number, to: number): number {
    const { width, height } = this;
    const across = Math.abs((from % width) - (to % width));
    const along = Math.abs(Math.floor(from / width) - Math.floor(to / width));
    if (!this.wraps) return across + along;
    return Math.min(across, width - across) + Math.min(along, height - along);
  }
}
