/** The way that a snake's body lies, and how it got there. */
import { Board, type FixedPortal, isOnBoard, Terrain } from "../../engine/board.ts";
import { cellToward, directionBetween, opposite, sameCell } from "../../engine/directions.ts";
import { headingOf, reverseOf } from "../../engine/heading.ts";
import { itemAt } from "../../util/lists.ts";
import {
  type Cell,
  type Direction,
  DIRECTIONS,
  type EventType,
  type Portal,
  type Snake,
} from "../../engine/types.ts";
import type { Scene } from "./scene.ts";

/** How a body leaves or joins the board: over an edge, by the next cell, or on the spot. */
export type Gate = "edge" | "mouth" | "spot";

/** One cell of a track. Stacked segments share one. */
export interface Knot extends Cell {
  /** The way that the head was going when it came here. */
  readonly heading: Direction;
  /** Set if it came by a portal or over an edge. */
  readonly jump?: { readonly entry: Gate; readonly exit: Gate };
  /** It ate here. */
  readonly meal?: boolean;
}

export interface Tail {
  /** An index into the knots. */
  readonly at: number;
  /** The segments that wait to unfold. */
  readonly stacked: number;
}

export interface Track {
  /** Head first. The last few may be those that the tail leaves in this step. */
  readonly knots: readonly Knot[];
  /** Whether the head glides from the second knot to the first. */
  readonly moved: boolean;
  readonly tailFrom: Tail;
  readonly tailTo: Tail;
}

export function isFixed(portal: Portal): portal is FixedPortal {
  return portal.kind !== "exit" && portal.kind !== "next-level";
}

/** The engine's own account of where each move leads. */
export function boardOf({ position, edges }: Scene): Board {
  const { width, height, walls, hazards } = position;
  const portals = position.portals.filter(isFixed);
  return new Board({ width, height, edges, walls, hazards, portals, starts: [] }, false);
}

/**
 * The track of one snake in a scene. `remembered` is its track in the scene before, which knows
 * the heading of each jump. Where that doesn't fit, as after a seek, the headings are inferred.
 */
export function trackOf(scene: Scene, index: number, board: Board, remembered?: Track): Track {
  const snake = itemAt(scene.position.snakes, index);
  const before = scene.previous?.snakes[index];
  const did = (type: EventType): boolean =>
    scene.events.some((event) => event.snake === index && event.type === type);
  const knotsOf = (shape: Snake): readonly Knot[] => {
    const cells = cellsOf(shape, board);
    const known = remembered?.knots.slice(0, remembered.tailTo.at + 1);
    return known?.length === cells.length && leadsWith(known, cells)
      ? known
      : inferKnots(cells, shape, board);
  };

  const cells = cellsOf(snake, board);
  const tailTo = { at: cells.length - 1, stacked: snake.body.length - cells.length };
  if (before && !did("re-entered")) {
    const lay = knotsOf(before);
    const [head, neck] = [itemAt(cells, 0), itemAt(lay, 0)];
    const moved = !sameCell(head, neck) || did("warped");
    // A snake on one cell may set off backward, and its body must not fold over itself.
    const turnsAbout = moved && lay.length === 1 && neck.heading === opposite(snake.heading);
    const old = turnsAbout ? [{ x: neck.x, y: neck.y, heading: snake.heading }] : lay;
    const knots = moved
      ? [{ ...knotAfter(neck, head, snake.heading, board), meal: did("ate") }, ...old]
      : old;
    const tailFrom = { at: knots.length - 1, stacked: before.body.length - old.length };
    const isStep = !moved || explains(neck, head, snake.heading, board);
    if (isStep && leadsWith(knots, cells)) return { knots, moved, tailFrom, tailTo };
  }
  return { knots: knotsOf(snake), moved: false, tailFrom: tailTo, tailTo };
}

/** A head that died off the board would be hidden, so it is drawn against the edge. */
function cellsOf({ body }: Snake, board: Board): Cell[] {
  const shown = body.length > 1 && !isOnBoard(board, itemAt(body, 0)) ? body.slice(1) : body;
  return shown.filter((cell, index) => index === 0 || !sameCell(cell, itemAt(shown, index - 1)));
}

function leadsWith(knots: readonly Knot[], cells: readonly Cell[]): boolean {
  return (
    cells.length <= knots.length && cells.every((cell, at) => sameCell(cell, itemAt(knots, at)))
  );
}

function inferKnots(cells: readonly Cell[], snake: Snake, board: Board): Knot[] {
  const knots: Knot[] = [];
  for (let index = cells.length - 1; index >= 0; index--) {
    const cell = itemAt(cells, index);
    const from = knots.at(-1);
    if (!from) {
      const next = cells[index - 1];
      knots.push({ ...cell, heading: (next && directionBetween(cell, next)) ?? snake.heading });
      continue;
    }
    // A living head still faces the way that it came. Elsewhere, straight on is the best guess.
    const likeliest = index === 0 && snake.alive ? snake.heading : from.heading;
    const back = knots.length > 1 ? opposite(from.heading) : null;
    const heading =
      directionBetween(from, cell) ??
      [likeliest, ...DIRECTIONS].find((way) => way !== back && explains(from, cell, way, board)) ??
      likeliest;
    knots.push(knotAfter(from, cell, heading, board));
  }
  return knots.reverse();
}

/** Whether one move in that direction can lead from the one cell to the other. */
function explains(from: Cell, to: Cell, direction: Direction, board: Board): boolean {
  const landing = board.landing(board.indexOf(from), headingOf(direction));
  const terrain = board.terrainAt(landing);
  return (
    landing === board.indexOf(to) ||
    terrain === Terrain.random ||
    (terrain === Terrain.outside && board.edges === "portal")
  );
}

function knotAfter(from: Cell, to: Cell, direction: Direction, board: Board): Knot {
  const knot = { x: to.x, y: to.y, heading: direction };
  if (sameCell(cellToward(from, direction), to)) return knot;

  const heading = headingOf(direction);
  const ahead = board.terrainAt(board.adjacent(board.indexOf(from), heading));
  const entered = board.terrainAt(board.neighbour(board.indexOf(from), heading));
  const behind = board.terrainAt(board.adjacent(board.indexOf(to), reverseOf(heading)));
  let exit: Gate = "spot";
  if (entered === Terrain.tunnel && behind === Terrain.tunnel) exit = "mouth";
  else if (entered === Terrain.tunnel || entered === Terrain.floor) {
    if (behind === Terrain.outside && board.edges === "wrap") exit = "edge";
  }
  return { ...knot, jump: { entry: ahead === Terrain.outside ? "edge" : "mouth", exit } };
}
