/**
 * The board as one-way streets. It is cut into 2×2 blocks, and a snake always has the middle of its
 * block on its left hand, and a corner of that block on its right. These points are the posts.
 *
 *     ↓ ←   ↓ ←      From any square there are at most two lanes: on round the same block,
 *     → ↑   → ↑      which swaps the corner, or over to the next block, which keeps it.
 *
 * Join the blocks into a tree, and its outline is a cycle of lanes through every square. `Trail`
 * says whether a body lies on such a cycle.
 */
import { type Cell, type Direction, DIRECTIONS } from "../../bot-api/index.ts";
import { STEP_OFFSETS } from "../offsets.ts";

export interface Square extends Cell {
  /** Squares and posts are numbered in one series, so that one array can hold a time for each. */
  readonly id: number;
  /** The post on the left hand. */
  readonly block: number;
  /** The post on the right hand. All corners on the rim of the board count as one post. */
  readonly corner: number;
  readonly exits: Lane[];
  readonly entrances: Lane[];
  /** The squares that share a side with it. */
  readonly neighbours: Square[];
}

export interface Lane {
  readonly from: Square;
  readonly to: Square;
  readonly direction: Direction;
  /** The post that it comes to. Null along the rim, where both hands stay where they are. */
  readonly post: number | null;
  /** Where the oncoming lane starts: the one that leaves that post by the same way. */
  readonly oncoming: number;
}

export class Lanes {
  readonly squares: Square[] = [];
  /** How many squares and posts there are. */
  readonly idCount: number;
  private readonly width: number;
  private readonly height: number;
  private readonly reversed: boolean;

  /** @param reversed Whether all traffic runs the other way, and so left and right are swapped. */
  constructor(width: number, height: number, reversed: boolean) {
    this.width = width;
    this.height = height;
    this.reversed = reversed;
    const [across, up] = [Math.floor(width / 2), Math.floor(height / 2)];
    const firstBlock = width * height;
    const rim = firstBlock + across * up;
    this.idCount = rim + across * up;

    for (let id = 0; id < width * height; id++) {
      const [x, y] = [id % width, Math.floor(id / width)];
      // An odd side leaves a margin over, whose squares belong with those next to them.
      const [inX, inY] = [Math.min(x, 2 * across - 1), Math.min(y, 2 * up - 1)];
      const block = firstBlock + Math.floor(inY / 2) * across + Math.floor(inX / 2);
      const [column, row] = [Math.ceil(inX / 2) % across, Math.ceil(inY / 2) % up];
      const corner = column === 0 || row === 0 ? rim : rim + row * across + column;
      this.squares.push({ id, x, y, block, corner, exits: [], entrances: [], neighbours: [] });
    }
    for (const square of this.squares) this.connect(square);
  }

  /** Undefined off the board. */
  at({ x, y }: Cell): Square | undefined {
    return x >= 0 && x < this.width ? this.squares[y * this.width + x] : undefined;
  }

  private connect(from: Square): void {
    for (const direction of DIRECTIONS) {
      const to = this.at({
        x: from.x + STEP_OFFSETS[direction].x,
        y: from.y + STEP_OFFSETS[direction].y,
      });
      if (!to) continue;
      from.neighbours.push(to);
      if (!(this.reversed ? this.leads(to, from) : this.leads(from, to))) continue;
      const newCorner = to.corner === from.corner ? null : to.corner;
      const post = to.block === from.block ? newCorner : to.block;
      const lane = { from, to, direction, post, oncoming: this.oncoming(from) };
      from.exits.push(lane);
      to.entrances.push(lane);
    }
  }

  /** The square diagonally ahead, which has a lane to each square that this one has. */
  private oncoming({ x, y }: Cell): number {
    const sign = this.reversed ? -1 : 1;
    return (y + (x % 2 === 0 ? -sign : sign)) * this.width + x + (y % 2 === 0 ? sign : -sign);
  }

  /** Whether a lane leads from a cell to its neighbour, before any reversal. */
  private leads(from: Cell, to: Cell): boolean {
    return from.y === to.y
      ? runsForwards(Math.min(from.x, to.x), from.y, this.width, this.height) === to.x - from.x
      : runsForwards(Math.min(from.y, to.y), from.x, this.height, this.width) === from.y - to.y;
  }
}

/**
 * Which way the traffic runs between `along` and `along + 1` in a row or column: 1, -1, or 0 for no
 * lane. Lines take turns. Beside a margin, the lane along the rim bulges out to take the margin in.
 * With two margins, the board's last corner is a second way round the square diagonally next to it.
 */
function runsForwards(along: number, line: number, length: number, lines: number): number {
  const way = line % 2 === 0 ? 1 : -1;
  if (lines % 2 === 0 || line < lines - 2) return way;
  const isMargin = line === lines - 1;
  if (along === length - 2 && length % 2 === 1) return -1;
  const isInBlock = along % 2 === 0;
  return isInBlock === isMargin ? -1 : 0;
}
