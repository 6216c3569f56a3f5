/** Finds the floor that a snake can get into but not out of. */
import { type Board, NO_CELL, type CellIndex, Terrain } from "../engine/board.ts";
import { startSearch } from "../engine/search-queue.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import { itemAt } from "../util/lists.ts";

const NO_MOVE = -1;
const WAYS = HEADINGS.length;

/** The safe moves from some floor. A move is a number: its spot × 4 + its heading. */
export class Moves {
  private readonly board: Board;
  private readonly floor: readonly CellIndex[];
  /** For each spot, a bit for each heading that is safe. */
  private readonly exits: Uint8Array;
  /** The moves that land on each spot, as linked lists. */
  private readonly firstInto: Int32Array;
  private readonly nextInto: Int32Array;
  private readonly besideRandomPortals: CellIndex[] = [];

  constructor(board: Board, floor: readonly CellIndex[]) {
    this.board = board;
    this.floor = floor;
    this.exits = new Uint8Array(board.indexCount);
    this.firstInto = new Int32Array(board.indexCount).fill(NO_MOVE);
    this.nextInto = new Int32Array(board.indexCount * WAYS);
    for (const spot of floor) for (const heading of HEADINGS) this.add(spot, heading);
  }

  /** The floor from which no way leads to any of the homes. A random portal may lead there. */
  withNoWayTo(homes: readonly CellIndex[]): CellIndex[] {
    const flood = startSearch(this.board);
    for (const spot of [...homes, ...this.besideRandomPortals]) flood.add(spot);
    for (let spot = flood.take(); spot !== NO_CELL; spot = flood.take()) {
      this.eachInto(spot, (from) => flood.add(from));
    }
    return this.floor.filter((spot) => !flood.has(spot));
  }

  /** The floor that can be entered in such a way that only reversing would get a snake out. */
  deadEnds(): CellIndex[] {
    const exits = this.exits.slice();
    const deadEnds = new Set<CellIndex>();
    const doubtful = [...this.floor];
    for (const spot of doubtful) {
      const ways = itemAt(exits, spot);
      const hasSeveral = (ways & (ways - 1)) !== 0;
      if (hasSeveral) continue;
      this.eachInto(spot, (from, heading) => {
        const goesOn = (ways & ~(1 << reverseOf(heading))) !== 0;
        const waysBefore = itemAt(exits, from);
        if (goesOn || (waysBefore & (1 << heading)) === 0) return;
        // The move is no way out of the cell before, which may now be a dead end too.
        exits[from] = waysBefore & ~(1 << heading);
        doubtful.push(from);
        deadEnds.add(spot);
      });
    }
    return [...deadEnds];
  }

  private add(spot: CellIndex, heading: Heading): void {
    const landing = this.board.landing(spot, heading);
    const terrain = this.board.terrainAt(landing);
    if (terrain === Terrain.random) {
      this.besideRandomPortals.push(spot);
    } else if (terrain === Terrain.floor) {
      const move = spot * WAYS + heading;
      this.nextInto[move] = this.firstInto[landing] ?? NO_MOVE;
      this.firstInto[landing] = move;
    } else {
      return;
    }
    this.exits[spot] = (this.exits[spot] ?? 0) | (1 << heading);
  }

  private eachInto(spot: CellIndex, visit: (from: CellIndex, heading: Heading) => void): void {
    let move = this.firstInto[spot] ?? NO_MOVE;
    for (; move !== NO_MOVE; move = this.nextInto[move] ?? NO_MOVE) {
      visit(Math.floor(move / WAYS), (move % WAYS) as Heading);
    }
  }
}
