import { type CellGraph, MOVE_COUNT } from "../state/cell-graph.ts";

/**
 * Estimates how much of its room a snake can fill. A room is a tree of chambers (biconnected
 * components) joined by articulation points, through which a snake never comes back. Tarjan's
 * algorithm finds them.
 */
export class Chambers {
  private readonly graph: CellGraph;
  private readonly owners: Uint8Array;
  /** When each cell was visited. It only ever counts up, so nothing needs clearing. */
  private readonly visits: Int32Array;
  private clock = 0;
  private began = 0;
  private owner = 0;
  /**
   * What the last visit found below its cell: how many cells are in the chamber that is still
   * open, how many of them are dark, and the best that can be filled beyond any articulation point.
   */
  private cells = 0;
  private dark = 0;
  private beyond = 0;

  /** @param owners Whose each cell is. A snake's room is its own cells. */
  constructor(graph: CellGraph, owners: Uint8Array) {
    this.graph = graph;
    this.owners = owners;
    this.visits = new Int32Array(graph.size);
  }

  fillableFrom(head: number): number {
    this.began = this.clock;
    this.owner = this.owners[head] ?? 0;
    this.visit(head);
    return this.beyond;
  }

  /** @returns The low-link: the earliest visit that this cell, or any below it, is next to. */
  private visit(from: number): number {
    const { visits, owners } = this;
    const { links, parities } = this.graph;
    const visit = (visits[from] = ++this.clock);
    const parity = parities[from] ?? 0;
    let earliest = visit;
    let cells = 1;
    let dark = parity;
    let beyond = 0;
    for (let link = from * MOVE_COUNT; link < (from + 1) * MOVE_COUNT; link++) {
      const cell = links[link] ?? 0;
      if (owners[cell] !== this.owner) continue;
      const visited = visits[cell] ?? 0;
      const reach = visited > this.began ? visited : this.visit(cell);
      earliest = Math.min(earliest, reach);
      if (visited > this.began) continue;
      if (reach >= visit) {
        beyond = Math.max(beyond, this.pathThroughChamber(parity) + this.beyond);
      } else {
        cells += this.cells;
        dark += this.dark;
        beyond = Math.max(beyond, this.beyond);
      }
    }
    this.cells = cells;
    this.dark = dark;
    this.beyond = beyond;
    return earliest;
  }

  /** A path takes dark and light cells by turns, so a surplus of either is wasted. */
  private pathThroughChamber(entryParity: number): number {
    const alike = entryParity === 1 ? this.dark : this.cells - this.dark;
    const unlike = this.cells - alike;
    return unlike > alike ? 2 * alike + 1 : 2 * unlike;
  }
}
