/** Finds the floor that a snake can get into but not out of. */
import { type Board, NOWHERE, type Spot, Terrain } from "../engine/board.ts";
import { startFlood } from "../engine/flood.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import { itemAt } from "../engine/lists.ts";

const NO_MOVE = -1;
const WAYS = HEADINGS.length;

/** The safe moves from some floor. A move is a number: its spot × 4 + its heading. */
export class Moves {
  private readonly board: Board;
  private readonly floor: readonly Spot[];
  /** For each spot, a bit for each heading that is safe. */
  private readonly exits: Uint8Array;
  /** The moves that land on each spot, as linked lists. */
  private readonly firstInto: Int32Array;
  private readonly nextInto: Int32Array;
  private readonly besideRandomPortals: Spot[] = [];

  constructor(board: Board, floor: readonly Spot[]) {
    this.board = board;
    this.floor = floor;
    this.exits = new Uint8Array(board.spotCount);
    this.firstInto = new Int32Array(board.spotCount).fill(NO_MOVE);
    this.nextInto = new Int32Array(board.spotCount * WAYS);
    for (const spot of floor) for (const heading of HEADINGS) this.add(spot, heading);
  }

  /** The floor from which no way leads to any of the homes. A random portal may lead there. */
  withNoWayTo(homes: readonly Spot[]): Spot[] {
    const flood = startFlood(this.board);
    for (const spot of [...homes, ...this.besideRandomPortals]) flood.add(spot);
    for (let spot = flood.take(); spot !== NOWHERE; spot = flood.take()) {
      this.eachInto(spot, (from) => flood.add(from));
    }
    return this.floor.filter((spot) => !flood.has(spot));
  }

  /** The floor that can be entered in such a way that only reversing would get a snake out. */
  deadEnds(): Spot[] {
    const exits = this.exits.slice();
    const deadEnds = new Set<Spot>();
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

  private add(spot: Spot, heading: Heading): void {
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

  private eachInto(spot: Spot, visit: (from: Spot, heading: Heading) => void): void {
    let move = this.firstInto[spot] ?? NO_MOVE;
    for (; move !== NO_MOVE; move = this.nextInto[move] ?? NO_MOVE) {
      visit(Math.floor(move / WAYS), (move % WAYS) as Heading);
    }
  }
}
