import { memoize } from "../util/memoize.ts";
import { type Board, type CellIndex, NO_CELL } from "./board.ts";
import { HEADINGS } from "./heading.ts";
import { startSearch } from "./search-queue.ts";
import { countWork } from "./work.ts";

const Use = { none: 0, destination: 1, spawn: 2 } as const;

/** The part of a board that the players can reach, ignoring bodies. */
export class Floor {
  /** The number of cells that a snake must cover to fill the board. */
  readonly size: number;
  /** Where things may appear, in board order: the floor, less the portals' destinations. */
  readonly spawnCells: CellIndex[] = [];
  private readonly uses: Uint8Array;

  constructor(board: Board, origins: readonly CellIndex[]) {
    const queue = startSearch(board);
    for (const origin of origins) if (board.isFloor(origin)) queue.add(origin);
    for (let at = queue.take(); at !== NO_CELL; at = queue.take()) {
      for (const heading of HEADINGS) {
        const next = board.landing(at, heading);
        if (board.isFloor(next)) queue.add(next);
      }
    }
    this.size = queue.size;

    const destinations = new Set(board.plan.portals.map(({ to }) => to && board.indexOf(to)));
    this.uses = new Uint8Array(board.indexCount);
    for (let at = 0; at < board.indexCount; at++) {
      if (!queue.has(at)) continue;
      this.uses[at] = destinations.has(at) ? Use.destination : Use.spawn;
      if (this.allowsSpawn(at)) this.spawnCells.push(at);
    }
  }

  has(at: CellIndex): boolean {
    return this.uses[at] !== Use.none;
  }

  allowsSpawn(at: CellIndex): boolean {
    return this.uses[at] === Use.spawn;
  }
}

/** All of an open board is reached from anywhere, so games on it share one answer. */
const openFloorOf = memoize((board: Board) => new Floor(board, [board.indexAt(0, 0)]));

/** The floor that can be reached from some cells. */
export function floorOf(board: Board, origins: readonly CellIndex[]): Floor {
  countWork(HEADINGS.length * board.indexCount);
  const { walls, hazards, portals } = board.plan;
  const isOpen = walls.length + portals.length + (board.hazardsKill ? hazards.length : 0) === 0;
  return isOpen ? openFloorOf(board) : new Floor(board, origins);
}
