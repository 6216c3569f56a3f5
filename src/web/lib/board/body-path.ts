/** The cells that a snake's body covers, and the moves that led there. */
import { Board, isFixedPortal, isOnBoard, Terrain } from "../../../engine/board.ts";
import { cellToward, directionBetween, opposite, sameCell } from "../../../engine/directions.ts";
import { headingOf, reverseOf } from "../../../engine/heading.ts";
import {
  type Cell,
  type Direction,
  DIRECTIONS,
  type EventType,
  type Snake,
} from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import type { Scene } from "./scene.ts";

/** How a body leaves or joins the board: over an edge, by the next cell, or in place. */
type JumpEnd = "edge" | "mouth" | "in-place";

/** One cell of a path. Stacked segments share one. */
interface PathNode extends Cell {
  /** The way that the head was going when it came here. */
  readonly heading: Direction;
  /** Set if it came by a portal or over an edge. */
  readonly jump?: { readonly entry: JumpEnd; readonly exit: JumpEnd };
  /** It ate here. */
  readonly meal?: boolean;
}

interface TailState {
  /** An index into the nodes. */
  readonly at: number;
  /** The segments that wait to unfold. */
  readonly stacked: number;
}

export interface BodyPath {
  /** Head first. The last few may be those that the tail leaves in this step. */
  readonly nodes: readonly PathNode[];
  /** Whether the head glides from the second node to the first. */
  readonly moved: boolean;
  readonly tailFrom: TailState;
  readonly tailTo: TailState;
}

/** The engine's board, which says where each move leads. */
export function boardOf({ position, edges }: Scene): Board {
  const { width, height, walls, hazards } = position;
  const portals = position.portals.filter(isFixedPortal);
  return new Board({ width, height, edges, walls, hazards, portals, starts: [] }, false);
}

/**
 * The path of one snake in a scene. `remembered` is its path in the scene before, which knows
 * the heading of each jump. Where that doesn't fit, as after a seek, the headings are inferred.
 */
export function bodyPathOf(
  scene: Scene,
  index: number,
  board: Board,
  remembered?: BodyPath,
): BodyPath {
  const snake = itemAt(scene.position.snakes, index);
  const before = scene.previous?.snakes[index];
  const did = (type: EventType): boolean =>
    scene.events.some((event) => event.snake === index && event.type === type);
  const nodesOf = (shape: Snake): readonly PathNode[] => {
    const cells = cellsOf(shape, board);
    const known = remembered?.nodes.slice(0, remembered.tailTo.at + 1);
    return known?.length === cells.length && leadsWith(known, cells)
      ? known
      : inferNodes(cells, shape, board);
  };

  const cells = cellsOf(snake, board);
  const tailTo = { at: cells.length - 1, stacked: snake.body.length - cells.length };
  if (before && !did("re-entered")) {
    const lay = nodesOf(before);
    const [head, neck] = [itemAt(cells, 0), itemAt(lay, 0)];
    const moved = !sameCell(head, neck) || did("warped");
    // A snake on one cell may set off backward, and its body must not fold over itself.
    const turnsAbout = moved && lay.length === 1 && neck.heading === opposite(snake.heading);
    const old = turnsAbout ? [{ x: neck.x, y: neck.y, heading: snake.heading }] : lay;
    const nodes = moved
      ? [{ ...nodeAfter(neck, head, snake.heading, board), meal: did("ate") }, ...old]
      : old;
    const tailFrom = { at: nodes.length - 1, stacked: before.body.length - old.length };
    const isStep = !moved || explains(neck, head, snake.heading, board);
    if (isStep && leadsWith(nodes, cells)) return { nodes, moved, tailFrom, tailTo };
  }
  return { nodes: nodesOf(snake), moved: false, tailFrom: tailTo, tailTo };
}

/** A head that died off the board would be hidden, so it is drawn against the edge. */
function cellsOf({ body }: Snake, board: Board): Cell[] {
  const shown = body.length > 1 && !isOnBoard(board, itemAt(body, 0)) ? body.slice(1) : body;
  return shown.filter((cell, index) => index === 0 || !sameCell(cell, itemAt(shown, index - 1)));
}

export function leadsWith(nodes: readonly PathNode[], cells: readonly Cell[]): boolean {
  return (
    cells.length <= nodes.length && cells.every((cell, at) => sameCell(cell, itemAt(nodes, at)))
  );
}

function inferNodes(cells: readonly Cell[], snake: Snake, board: Board): PathNode[] {
  const nodes: PathNode[] = [];
  for (let index = cells.length - 1; index >= 0; index--) {
    const cell = itemAt(cells, index);
    const from = nodes.at(-1);
    if (!from) {
      const next = cells[index - 1];
      nodes.push({ ...cell, heading: (next && directionBetween(cell, next)) ?? snake.heading });
      continue;
    }
    // A living head still faces the way that it came. Elsewhere, straight on is the best guess.
    const likeliest = index === 0 && snake.alive ? snake.heading : from.heading;
    const back = nodes.length > 1 ? opposite(from.heading) : null;
    const heading =
      directionBetween(from, cell) ??
      [likeliest, ...DIRECTIONS].find((way) => way !== back && explains(from, cell, way, board)) ??
      likeliest;
    nodes.push(nodeAfter(from, cell, heading, board));
  }
  return nodes.reverse();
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

function nodeAfter(from: Cell, to: Cell, direction: Direction, board: Board): PathNode {
  const node = { x: to.x, y: to.y, heading: direction };
  if (sameCell(cellToward(from, direction), to)) return node;

  const heading = headingOf(direction);
  const ahead = board.terrainAt(board.adjacent(board.indexOf(from), heading));
  const entered = board.terrainAt(board.neighbour(board.indexOf(from), heading));
  const behind = board.terrainAt(board.adjacent(board.indexOf(to), reverseOf(heading)));
  let exit: JumpEnd = "in-place";
  if (entered === Terrain.tunnel && behind === Terrain.tunnel) exit = "mouth";
  else if (entered === Terrain.tunnel || entered === Terrain.floor) {
    if (behind === Terrain.outside && board.edges === "wrap") exit = "edge";
  }
  return { ...node, jump: { entry: ahead === Terrain.outside ? "edge" : "mouth", exit } };
}
