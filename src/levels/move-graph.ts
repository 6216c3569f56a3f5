/** Finds the floor that a snake can get into but not out of. */
import { type Board, type CellIndex, NO_CELL, Terrain } from "../engine/board.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import { startSearch } from "../engine/search-queue.ts";
import { itemAt } from "../util/lists.ts";

const NO_MOVE = -1;
const HEADING_COUNT = HEADINGS.length;

/** The safe moves from some floor. A move is a number: its cell's index × 4 + its heading. */
export class MoveGraph {
  private readonly board: Board;
  private readonly floor: readonly CellIndex[];
  /** For each cell, a bit for each heading that is safe. */
  private readonly exits: Uint8Array;
  /** The moves that land on each cell, as linked lists. */
  private readonly firstInto: Int32Array;
  private readonly nextInto: Int32Array;
  private readonly besideRandomPortals: CellIndex[] = [];

  constructor(board: Board, floor: readonly CellIndex[]) {
    this.board = board;
    this.floor = floor;
    this.exits = new Uint8Array(board.indexCount);
    this.firstInto = new Int32Array(board.indexCount).fill(NO_MOVE);
    this.nextInto = new Int32Array(board.indexCount * HEADING_COUNT);
    for (const at of floor) for (const heading of HEADINGS) this.add(at, heading);
  }

  /** The floor from which no way leads to any of the origins. A random portal may lead there. */
  withNoWayTo(origins: readonly CellIndex[]): CellIndex[] {
    const queue = startSearch(this.board);
    for (const at of [...origins, ...this.besideRandomPortals]) queue.add(at);
    for (let at = queue.take(); at !== NO_CELL; at = queue.take()) {
      this.eachInto(at, (from) => queue.add(from));
    }
    return this.floor.filter((at) => !queue.has(at));
  }

  /** The floor that can be entered in such a way that only reversing would get a snake out. */
  deadEnds(): CellIndex[] {
    const exits = this.exits.slice();
    const deadEnds = new Set<CellIndex>();
    const worklist = [...this.floor];
    for (const at of worklist) {
      const ways = itemAt(exits, at);
      const hasSeveral = (ways & (ways - 1)) !== 0;
      if (hasSeveral) continue;
      this.eachInto(at, (from, heading) => {
        const goesOn = (ways & ~(1 << reverseOf(heading))) !== 0;
        const waysBefore = itemAt(exits, from);
        if (goesOn || (waysBefore & (1 << heading)) === 0) return;
        // The move is no way out of the cell before, which may now be a dead end too.
        exits[from] = waysBefore & ~(1 << heading);
        worklist.push(from);
        deadEnds.add(at);
      });
    }
    return [...deadEnds];
  }

  private add(at: CellIndex, heading: Heading): void {
    const landing = this.board.landing(at, heading);
    const terrain = this.board.terrainAt(landing);
    if (terrain === Terrain.random) {
      this.besideRandomPortals.push(at);
    } else if (terrain === Terrain.floor) {
      const move = at * HEADING_COUNT + heading;
      this.nextInto[move] = this.firstInto[landing] ?? NO_MOVE;
      this.firstInto[landing] = move;
    } else {
      return;
    }
    this.exits[at] = (this.exits[at] ?? 0) | (1 << heading);
  }

  private eachInto(at: CellIndex, visit: (from: CellIndex, heading: Heading) => void): void {
    let move = this.firstInto[at] ?? NO_MOVE;
    for (; move !== NO_MOVE; move = this.nextInto[move] ?? NO_MOVE) {
      visit(Math.floor(move / HEADING_COUNT), (move % HEADING_COUNT) as Heading);
    }
  }
}
