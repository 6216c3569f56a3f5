import type { Heading } from "./heading.ts";
import type { Cell, Direction, Edges, Portal } from "./types.ts";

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

/** A portal that is part of the board. The other kinds come and go during play. */
export interface FixedPortal extends Portal {
  kind: "static" | "random" | "tunnel";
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

export interface BoardPlan extends BoardShape {
  readonly walls: readonly Cell[];
  readonly hazards: readonly Cell[];
  readonly portals: readonly FixedPortal[];
  /** Only a level has starts of its own. */
  readonly starts: readonly SnakeStart[];
}

export function emptyPlan({ width, height, edges }: BoardShape): BoardPlan {
  return { width, height, edges, walls: [], hazards: [], portals: [], starts: [] };
}

export function isOnBoard({ width, height }: Omit<BoardShape, "edges">, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** All that stays put during play. It never changes, so clones of a game share one. */
export class Board {
  readonly plan: BoardPlan;
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  /** Whether a hazard kills at once, or only costs health. */
  readonly hazardsKill: boolean;
  /** The length of any grid that is indexed by spot. */
  readonly indexCount: number;
  readonly hasPortals: boolean;
  private readonly wraps: boolean;
  private readonly stride: number;
  /** What each heading adds to a spot. A table spares the processor a branch that it can't foresee. */
  private readonly steps: readonly [up: number, down: number, left: number, right: number];
  private readonly terrain: Uint8Array;
  private readonly hazardDepths: Uint32Array;
  private readonly links = new Map<CellIndex, CellIndex>();

  constructor(plan: BoardPlan, hazardsKill = true) {
    this.plan = plan;
    this.width = plan.width;
    this.height = plan.height;
    this.edges = plan.edges;
    this.hazardsKill = hazardsKill;
    this.hasPortals = plan.portals.length > 0;
    this.wraps = plan.edges === "wrap";
    this.stride = plan.width + 2;
    this.steps = [this.stride, -this.stride, -1, 1];
    this.indexCount = this.stride * (plan.height + 2);
    this.terrain = new Uint8Array(this.indexCount).fill(Terrain.outside);
    this.hazardDepths = new Uint32Array(this.indexCount);

    for (let y = 0; y < plan.height; y++) {
      this.terrain.fill(Terrain.floor, this.indexAt(0, y), this.indexAt(plan.width, y));
    }
    for (const hazard of plan.hazards) {
      const spot = this.indexOf(hazard);
      this.hazardDepths[spot] = this.hazardDepthAt(spot) + 1;
      if (hazardsKill) this.terrain[spot] = Terrain.deadlyHazard;
    }
    for (const wall of plan.walls) this.terrain[this.indexOf(wall)] = Terrain.wall;
    for (const portal of plan.portals) {
      this.terrain[this.indexOf(portal)] = Terrain[portal.kind];
      if (portal.to) this.links.set(this.indexOf(portal), this.indexOf(portal.to));
    }
  }

  /** A board of the same size with other things on it. */
  with(changes: Partial<Omit<BoardPlan, keyof BoardShape>>): Board {
    return new Board({ ...this.plan, ...changes }, this.hazardsKill);
  }

  indexAt(x: number, y: number): CellIndex {
    return (y + 1) * this.stride + x + 1;
  }

  indexOf(cell: Cell): CellIndex {
    return this.indexAt(cell.x, cell.y);
  }

  xOf(spot: CellIndex): number {
    return (spot % this.stride) - 1;
  }

  yOf(spot: CellIndex): number {
    return ((spot / this.stride) | 0) - 1;
  }

  cellOf(spot: CellIndex): Cell {
    const row = (spot / this.stride) | 0;
    return { x: spot - row * this.stride - 1, y: row - 1 };
  }

  /** |dx| + |dy|. */
  distance(a: CellIndex, b: CellIndex): number {
    return Math.abs(this.xOf(a) - this.xOf(b)) + Math.abs(this.yOf(a) - this.yOf(b));
  }

  terrainAt(spot: CellIndex): Terrain {
    return (this.terrain[spot] ?? Terrain.outside) as Terrain;
  }

  isFloor(spot: CellIndex): boolean {
    return this.terrain[spot] === Terrain.floor;
  }

  /** A wall, or what lies beyond a solid edge. */
  isWall(spot: CellIndex): boolean {
    const terrain = this.terrain[spot];
    return terrain === Terrain.wall || (terrain === Terrain.outside && this.edges !== "portal");
  }

  isDeadlyHazard(spot: CellIndex): boolean {
    return this.terrain[spot] === Terrain.deadlyHazard;
  }

  /** How many hazards are stacked on a spot. */
  hazardDepthAt(spot: CellIndex): number {
    return this.hazardDepths[spot] ?? 0;
  }

  /** The next spot in a straight line, whatever the edges do. */
  adjacent(spot: CellIndex, heading: Heading): CellIndex {
    return spot + this.steps[heading];
  }

  /** The next spot, which is on the far side where the edges wrap. */
  neighbour(spot: CellIndex, heading: Heading): CellIndex {
    const next = this.adjacent(spot, heading);
    return this.wraps && this.terrain[next] === Terrain.outside ? this.farSideOf(next) : next;
  }

  /**
   * Where a move leads, through static portals and tunnels. The board alone can't say where a
   * random portal or a portal edge leads, so for those the answer is the entrance.
   */
  landing(from: CellIndex, heading: Heading): CellIndex {
    const next = this.neighbour(from, heading);
    return this.hasPortals ? this.throughLinks(from, next, heading) : next;
  }

  private farSideOf(outside: CellIndex): CellIndex {
    const x = (this.xOf(outside) + this.width) % this.width;
    const y = (this.yOf(outside) + this.height) % this.height;
    return this.indexAt(x, y);
  }

  private throughLinks(from: CellIndex, entrance: CellIndex, heading: Heading): CellIndex {
    let spot = entrance;
    if (this.terrain[spot] === Terrain.tunnel) {
      spot = this.links.get(spot) ?? spot;
      // A wrapping row of nothing but mouths has no way out, so the head meets itself.
      for (let passed = 0; this.terrain[spot] === Terrain.tunnel; passed++) {
        if (passed > this.width + this.height) return from;
        spot = this.neighbour(spot, heading);
      }
    }
    return this.terrain[spot] === Terrain.static ? (this.links.get(spot) ?? spot) : spot;
  }
}

let lastEmptyBoard: Board | null = null;

/** A board with nothing on it. The last one is kept, since a run of games asks for the same. */
export function emptyBoard(ground: BoardShape, hazardsKill: boolean): Board {
  const board = lastEmptyBoard;
  const fits =
    board?.width === ground.width &&
    board.height === ground.height &&
    board.edges === ground.edges &&
    board.hazardsKill === hazardsKill;
  return fits ? board : (lastEmptyBoard = new Board(emptyPlan(ground), hazardsKill));
}
