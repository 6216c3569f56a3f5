import { type Board, NO_CELL, type CellIndex } from "./board.ts";
import { startSearch } from "./search-queue.ts";
import { HEADINGS } from "./heading.ts";

const Use = { none: 0, destination: 1, spawn: 2 } as const;

/** The part of a board that the players can reach, ignoring bodies. */
export class Floor {
  /** The number of cells that a snake must cover to fill the board. */
  readonly size: number;
  /** Where things may appear, in board order: the floor, less the portals' destinations. */
  readonly spawnCells: CellIndex[] = [];
  private readonly uses: Uint8Array;

  constructor(board: Board, origins: readonly CellIndex[]) {
    const flood = startSearch(board);
    for (const origin of origins) if (board.isFloor(origin)) flood.add(origin);
    for (let spot = flood.take(); spot !== NO_CELL; spot = flood.take()) {
      for (const heading of HEADINGS) {
        const next = board.landing(spot, heading);
        if (board.isFloor(next)) flood.add(next);
      }
    }
    this.size = flood.size;

    const destinations = new Set(board.plan.portals.map(({ to }) => to && board.indexOf(to)));
    this.uses = new Uint8Array(board.indexCount);
    for (let spot = 0; spot < board.indexCount; spot++) {
      if (!flood.has(spot)) continue;
      this.uses[spot] = destinations.has(spot) ? Use.destination : Use.spawn;
      if (this.allowsSpawn(spot)) this.spawnCells.push(spot);
    }
  }

  has(spot: CellIndex): boolean {
    return this.uses[spot] !== Use.none;
  }

  allowsSpawn(spot: CellIndex): boolean {
    return this.uses[spot] === Use.spawn;
  }
}

const openFloors = new WeakMap<Board, Floor>();

/** The floor that can be reached from some spots. */
export function floorOf(board: Board, origins: readonly CellIndex[]): Floor {
  const { walls, hazards, portals } = board.plan;
  const isOpen = walls.length + portals.length + (board.hazardsKill ? hazards.length : 0) === 0;
  if (!isOpen) return new Floor(board, origins);

  // All of an open board is reached from anywhere, so games on it share one answer.
  let floor = openFloors.get(board);
  if (!floor) openFloors.set(board, (floor = new Floor(board, [board.indexAt(0, 0)])));
  return floor;
}
