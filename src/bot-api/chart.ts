import {
  Board,
  emptyBoard,
  type FixedPortal,
  isOnBoard,
  NO_CELL,
  type CellIndex,
  Terrain,
} from "../engine/board.ts";
import { cellToward, turnLeft, turnRight } from "../engine/directions.ts";
import { type Heading, HEADINGS, headingOf, reverseOf } from "../engine/heading.ts";
import type { Traits } from "../engine/traits.ts";
import type { Cell, CellKind, Portal, Position, Turn } from "../engine/types.ts";
import { traitsOf } from "./traits.ts";

const BODY = 1;
const SOLID = 2;

/** The things on a board that decide where a snake can go. */
interface Obstacles extends Pick<Position, "walls" | "hazards" | "portals"> {
  bodies: Cell[][];
}

/** All that a turn tells of the board, laid out for searching. An unseen cell counts as floor. */
export class Chart {
  readonly board: Board;
  readonly head: CellIndex;
  /** The legal first moves that land on nothing deadly. */
  readonly safeHeadings: readonly Heading[];
  private readonly exit: CellIndex;
  private readonly covers: Uint8Array;

  constructor(turn: Turn) {
    const { width, height, edges, you } = turn;
    const traits = traitsOf(turn);
    const { walls, hazards, portals, bodies } = turn.board
      ? obstaclesOnBoard(turn.board, you.seat, traits)
      : obstaclesInView(turn);
    const fixed = portals.filter(isFixed);
    const plan = { width, height, edges, walls, hazards, portals: fixed, starts: [] };
    // Only portals change where a move leads, and without them one blank board serves every turn.
    const board =
      fixed.length > 0 ? new Board(plan, traits.hazardsKill) : emptyBoard(plan, traits.hazardsKill);
    const exit = portals.find(({ kind }) => kind === "exit");

    this.board = board;
    this.head = board.indexOf(you.head);
    this.exit = exit ? board.indexOf(exit) : NO_CELL;
    this.covers = new Uint8Array(board.indexCount);
    for (const body of [you.body, ...bodies]) this.cover(body, BODY);
    this.cover(walls, SOLID);
    if (traits.hazardsKill) this.cover(hazards, SOLID);

    const mayReverse = traits.mayReverse || you.length === 1;
    const backward = reverseOf(headingOf(you.heading));
    this.safeHeadings = HEADINGS.filter((heading) => {
      if (!you.alive || (heading === backward && !mayReverse)) return false;
      const landing = this.landing(this.head, heading);
      return this.isOpen(landing) || this.leadsAnywhere(landing);
    });
  }

  /** Where a move leads. If that can't be known, the answer is the entrance. */
  landing(from: CellIndex, heading: Heading): CellIndex {
    const spot = this.board.landing(from, heading);
    return this.exit !== NO_CELL && this.isPortalEdge(spot) ? this.exit : spot;
  }

  isOpen(spot: CellIndex): boolean {
    return this.board.isFloor(spot) && this.covers[spot] === 0;
  }

  /** Whether it is open, or will be once the snakes on it have gone. */
  isFloor(spot: CellIndex): boolean {
    return this.board.isFloor(spot) && this.covers[spot] !== SOLID;
  }

  /** Whether a landing is an entrance whose other end is left to chance, or out of sight. */
  leadsAnywhere(spot: CellIndex): boolean {
    return this.board.terrainAt(spot) === Terrain.random || this.isPortalEdge(spot);
  }

  private cover(cells: readonly Cell[], by: number): void {
    const { board, covers } = this;
    for (const { x, y } of cells) covers[board.indexAt(x, y)] = by;
  }

  private isPortalEdge(spot: CellIndex): boolean {
    return this.board.edges === "portal" && this.board.terrainAt(spot) === Terrain.outside;
  }
}

let last: { turn: Turn; chart: Chart } | undefined;

/** A bot asks many questions about one turn, so its chart is drawn only once. */
export function chartOf(turn: Turn): Chart {
  if (last?.turn !== turn) last = { turn, chart: new Chart(turn) };
  return last.chart;
}

function isFixed(portal: Portal): portal is FixedPortal {
  return portal.kind !== "exit" && portal.kind !== "next-level";
}

function obstaclesOnBoard(board: Position, seat: number, traits: Traits): Obstacles {
  const { walls, hazards, portals, snakes } = board;
  const others = snakes.filter(
    ({ alive }, index) => index !== seat && (alive || traits.deadSnakesBlock),
  );
  return { walls, hazards, portals, bodies: others.map(({ body }) => body) };
}

function obstaclesInView(turn: Turn): Obstacles {
  const cells = cellsInSight(turn);
  const all = (wanted: CellKind): Cell[] => cells.filter(({ kind }) => kind === wanted);
  return {
    walls: all("wall"),
    hazards: all("hazard"),
    // A view does not show where a portal leads.
    portals: all("portal").map(({ x, y }) => ({ x, y, kind: "random" })),
    bodies: [all("snake")],
  };
}

/** The view's cells that are on the board. The smallest view still tells of the head's neighbours. */
export function cellsInSight(turn: Turn): (Cell & { kind: CellKind })[] {
  const { view, you } = turn;
  const cells = [...view.cells];
  if (view.depth === 0) cells.push({ ...cellToward(you.head, you.heading), kind: view.ahead });
  if (view.width === 1) {
    cells.push({ ...cellToward(you.head, turnLeft(you.heading)), kind: view.left });
    cells.push({ ...cellToward(you.head, turnRight(you.heading)), kind: view.right });
  }
  return cells.filter((cell) => isOnBoard(turn, cell));
}
