import { type Heading, headingBits } from "./heading.ts";
import type { Cell, Direction, Edges, Portal } from "./types.ts";
import { countWork } from "./work.ts";

/**
 * A cell as the engine holds it: an index into a grid that has a margin of one cell all round. The
 * margin spares every move a bounds check, and gives a head that left the board a place to be.
 */
export type CellIndex = number;

export const NO_CELL: CellIndex = -1;

export const Terrain = {
  floor: 0,
  outside: 1,
  wall: 2,
  deadlyHazard: 3,
  static: 4,
  random: 5,
  tunnel: 6,
} as const;

export type Terrain = (typeof Terrain)[keyof typeof Terrain];

/** V8 looks an exported constant up at every use, and this one is used most. */
const FLOOR = Terrain.floor;

/** A portal that is part of the board. The other kinds are items. */
export interface FixedPortal extends Portal {
  kind: "static" | "random" | "tunnel";
}

/** The two portals that make a tunnel. */
export function mouthsOf(one: Cell, other: Cell): FixedPortal[] {
  return [
    { x: one.x, y: one.y, kind: "tunnel", to: { x: other.x, y: other.y } },
    { x: other.x, y: other.y, kind: "tunnel", to: { x: one.x, y: one.y } },
  ];
}

export function isFixedPortal(portal: Portal): portal is FixedPortal {
  return portal.kind in Terrain;
}

/** A straight snake, ready to start. */
export interface SnakeStart extends Cell {
  heading: Direction;
  /** The cells that it covers: the head's, and those behind it. */
  cells: number;
}

export interface BoardShape {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
}

/** What can lie on a board, each in the order in which it was added. */
export interface BoardLayers {
  readonly walls: readonly Cell[];
  /** A cell repeats where hazards are stacked. */
  readonly hazards: readonly Cell[];
  readonly portals: readonly FixedPortal[];
}

export interface BoardPlan extends BoardShape, BoardLayers {
  /** Only a level has starts of its own. */
  readonly starts: readonly SnakeStart[];
}

export function emptyPlan({ width, height, edges }: BoardShape): BoardPlan {
  return { width, height, edges, walls: [], hazards: [], portals: [], starts: [] };
}

export function isOnBoard({ width, height }: Omit<BoardShape, "edges">, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/**
 * The layers that seldom change: walls, hazards and portals. Games share one until they write to
 * it.
 */
export class Board {
  /** It is replaced when the board changes. */
  plan: BoardPlan;
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  /** Whether a hazard kills at once, or only costs health. */
  readonly hazardsKill: boolean;
  /** The length of any grid that is indexed by cell. */
  readonly indexCount: number;
  private portalCount: number;
  /** What a step up adds to a cell. */
  readonly stride: number;
  /** Multiplying by it is several times quicker than dividing by the stride. */
  private readonly inverseStride: number;
  /** What each heading adds to a cell. A table avoids a mispredicted branch. */
  private readonly steps: readonly [up: number, down: number, left: number, right: number];
  private readonly terrain: Uint8Array;
  private readonly hazardDepths: Uint32Array;
  private readonly links: Map<CellIndex, CellIndex>;

  constructor(plan: BoardPlan, hazardsKill = true, original?: Board) {
    this.plan = plan;
    this.width = plan.width;
    this.height = plan.height;
    this.edges = plan.edges;
    this.hazardsKill = hazardsKill;
    this.portalCount = plan.portals.length;
    this.stride = plan.width + 2;
    this.inverseStride = 1 / this.stride;
    this.steps = [this.stride, -this.stride, -1, 1];
    this.indexCount = this.stride * (plan.height + 2);
    this.terrain = original?.terrain.slice() ?? new Uint8Array(this.indexCount);
    this.hazardDepths = original?.hazardDepths.slice() ?? new Uint32Array(this.indexCount);
    this.links = new Map(original?.links);
    if (original) return;

    this.terrain.fill(Terrain.outside);
    for (let y = 0; y < plan.height; y++) {
      this.terrain.fill(Terrain.floor, this.indexAt(0, y), this.indexAt(plan.width, y));
    }
    this.write(plan);
  }

  get hasPortals(): boolean {
    return this.portalCount > 0;
  }

  clone(): Board {
    countWork(this.indexCount + this.links.size);
    return new Board(this.plan, this.hazardsKill, this);
  }

  add(added: BoardLayers): void {
    const { walls, hazards, portals } = this.plan;
    this.write(added);
    this.setLayers({
      walls: walls.concat(added.walls),
      hazards: hazards.concat(added.hazards),
      portals: portals.concat(added.portals),
    });
  }

  /**
   * Takes one entry of a layer off for each cell that is listed. Returns whether any cell's terrain
   * changed.
   */
  remove(removed: Partial<Record<keyof BoardLayers, readonly Cell[]>>): boolean {
    const { plan } = this;
    const terrainBefore = new Map<CellIndex, Terrain>();
    const without = <Entry extends Cell>(
      layer: readonly Entry[],
      cells: readonly Cell[] = [],
    ): Entry[] => {
      const counts = new Map<CellIndex, number>();
      for (const cell of cells) {
        const at = this.indexOf(cell);
        counts.set(at, (counts.get(at) ?? 0) + 1);
      }
      return layer.filter((entry) => {
        const at = this.indexOf(entry);
        const count = counts.get(at) ?? 0;
        if (count === 0) return true;
        counts.set(at, count - 1);
        terrainBefore.set(at, this.terrainAt(at));
        return false;
      });
    };
    this.setLayers({
      walls: without(plan.walls, removed.walls),
      hazards: without(plan.hazards, removed.hazards),
      portals: without(plan.portals, removed.portals),
    });

    // Layers can overlap, so the cells are cleared, and what is left on them is written again.
    for (const at of terrainBefore.keys()) {
      this.terrain[at] = Terrain.floor;
      this.hazardDepths[at] = 0;
      this.links.delete(at);
    }
    const isCleared = (cell: Cell): boolean => terrainBefore.has(this.indexOf(cell));
    const { walls, hazards, portals } = this.plan;
    this.write({
      walls: walls.filter(isCleared),
      hazards: hazards.filter(isCleared),
      portals: portals.filter(isCleared),
    });
    return [...terrainBefore].some(([at, terrain]) => this.terrain[at] !== terrain);
  }

  indexAt(x: number, y: number): CellIndex {
    return (y + 1) * this.stride + x + 1;
  }

  indexOf(cell: Cell): CellIndex {
    return this.indexAt(cell.x, cell.y);
  }

  xOf(at: CellIndex): number {
    return at - this.rowOf(at) * this.stride - 1;
  }

  yOf(at: CellIndex): number {
    return this.rowOf(at) - 1;
  }

  cellOf(at: CellIndex): Cell {
    const row = this.rowOf(at);
    return { x: at - row * this.stride - 1, y: row - 1 };
  }

  /** |dx| + |dy|. */
  distance(a: CellIndex, b: CellIndex): number {
    return Math.abs(this.xOf(a) - this.xOf(b)) + Math.abs(this.yOf(a) - this.yOf(b));
  }

  terrainAt(at: CellIndex): Terrain {
    return (this.terrain[at] ?? Terrain.outside) as Terrain;
  }

  isFloor(at: CellIndex): boolean {
    return this.terrain[at] === FLOOR;
  }

  /** A bit for each heading in which the adjacent cell is floor. */
  floorAround(at: CellIndex): number {
    const { terrain, stride } = this;
    return headingBits(
      terrain[at + stride] === FLOOR,
      terrain[at - stride] === FLOOR,
      terrain[at - 1] === FLOOR,
      terrain[at + 1] === FLOOR,
    );
  }

  /** A wall, or what lies beyond a solid edge. */
  isWall(at: CellIndex): boolean {
    const terrain = this.terrain[at];
    return terrain === Terrain.wall || (terrain === Terrain.outside && this.edges !== "portal");
  }

  isDeadlyHazard(at: CellIndex): boolean {
    return this.terrain[at] === Terrain.deadlyHazard;
  }

  /** How many hazards are stacked on a cell. */
  hazardDepthAt(at: CellIndex): number {
    return this.hazardDepths[at] ?? 0;
  }

  /** The next cell in a straight line, whatever the edges do. */
  adjacent(at: CellIndex, heading: Heading): CellIndex {
    return at + this.steps[heading];
  }

  /** The next cell, which is on the far side where the edges wrap. */
  neighbour(at: CellIndex, heading: Heading): CellIndex {
    const next = this.adjacent(at, heading);
    const wraps = this.terrain[next] === Terrain.outside && this.edges === "wrap";
    return wraps ? this.farSideOf(next) : next;
  }

  /**
   * Where a move leads, through static portals and tunnels. The board alone can't say where a
   * random portal or a portal edge leads, so for those the answer is the entrance.
   */
  landing(from: CellIndex, heading: Heading): CellIndex {
    const next = this.neighbour(from, heading);
    return this.hasPortals ? this.throughLinks(from, next, heading) : next;
  }

  /** The half keeps a rounding error from crossing a whole number. */
  private rowOf(at: CellIndex): number {
    return ((at + 0.5) * this.inverseStride) | 0;
  }

  private setLayers(layers: BoardLayers): void {
    countWork(4 * (layers.walls.length + layers.hazards.length + layers.portals.length));
    this.plan = { ...this.plan, ...layers };
    this.portalCount = layers.portals.length;
  }

  /** Where layers overlap, a portal hides a wall, and a wall a hazard. */
  private write({ walls, hazards, portals }: BoardLayers): void {
    for (const hazard of hazards) {
      const at = this.indexOf(hazard);
      this.hazardDepths[at] = this.hazardDepthAt(at) + 1;
      if (this.hazardsKill) this.terrain[at] = Terrain.deadlyHazard;
    }
    for (const wall of walls) this.terrain[this.indexOf(wall)] = Terrain.wall;
    for (const portal of portals) {
      this.terrain[this.indexOf(portal)] = Terrain[portal.kind];
      if (portal.to) this.links.set(this.indexOf(portal), this.indexOf(portal.to));
    }
  }

  private farSideOf(outside: CellIndex): CellIndex {
    const x = (this.xOf(outside) + this.width) % this.width;
    const y = (this.yOf(outside) + this.height) % this.height;
    return this.indexAt(x, y);
  }

  private throughLinks(from: CellIndex, entrance: CellIndex, heading: Heading): CellIndex {
    let at = entrance;
    if (this.terrain[at] === Terrain.tunnel) {
      at = this.links.get(at) ?? at;
      // A wrapping row of nothing but mouths has no way out, so the head meets itself.
      for (let passed = 0; this.terrain[at] === Terrain.tunnel; passed++) {
        countWork(1);
        if (passed > this.width + this.height) return from;
        at = this.neighbour(at, heading);
      }
    }
    return this.terrain[at] === Terrain.static ? (this.links.get(at) ?? at) : at;
  }
}

let lastEmptyBoard: Board | null = null;

/** A board with nothing on it. The last one is cached, since a run of games asks for the same. */
export function emptyBoard(shape: BoardShape, hazardsKill: boolean): Board {
  const board = lastEmptyBoard;
  const fits =
    board?.width === shape.width &&
    board.height === shape.height &&
    board.edges === shape.edges &&
    board.hazardsKill === hazardsKill;
  return fits ? board : (lastEmptyBoard = new Board(emptyPlan(shape), hazardsKill));
}
