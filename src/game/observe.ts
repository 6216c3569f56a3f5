import { type CellIndex, Terrain } from "../engine/board.ts";
import { OFFSETS } from "../engine/directions.ts";
import { directionOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import type { CellKind, Turn, View } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { describePosition, describeYou } from "./describe.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";

/** What a player's bot is told. It never holds the seed or the generator. */
export function observe(state: GameState, player: SnakeState, setup: ResolvedSetup): Turn {
  const { board } = state;
  const { maxTurns } = setup.options;
  const turn: Turn = {
    mode: setup.mode.id,
    rules: setup.rules,
    turn: state.turn,
    turnsLeft: typeof maxTurns === "number" ? Math.max(0, maxTurns - state.turn) : null,
    width: board.width,
    height: board.height,
    edges: board.edges,
    options: setup.options,
    timeoutMs: null,
    you: describeYou(state, player),
    view: viewOf(state, player),
    board: state.traits.hidesBoard ? null : describePosition(state),
  };
  setup.twists?.addToTurn(turn, state, player);
  return turn;
}

function viewOf(state: GameState, player: SnakeState): View {
  const { viewWidth: width, viewDepth: depth } = state.traits;
  const { x, y } = state.board.cellOf(player.head);
  const { x: dx, y: dy } = OFFSETS[directionOf(player.heading)];
  const cells = new Array<View["cells"][number]>(width * (depth + 1));
  countWork(2 * cells.length);
  const reach = (width - 1) >> 1;
  for (let index = 0, ahead = depth; ahead >= 0; ahead--) {
    // A product may be -0, which is no small integer to V8, and slows all that follows.
    let cellX = (x + ahead * dx - reach * dy) | 0;
    let cellY = (y + ahead * dy + reach * dx) | 0;
    for (let column = 0; column < width; column++, cellX += dy, cellY -= dx) {
      cells[index++] = lookAt(state, player, cellX, cellY);
    }
  }
  return {
    width,
    depth,
    cells,
    ahead: lookAt(state, player, x + dx, y + dy).kind,
    left: lookAt(state, player, x - dy, y + dx).kind,
    right: lookAt(state, player, x + dy, y - dx).kind,
  };
}

function lookAt(state: GameState, player: SnakeState, x: number, y: number): View["cells"][number] {
  const { board } = state;
  if (x < 0 || y < 0 || x >= board.width || y >= board.height)
    return lookBeyond(state, player, x, y);
  const at = board.indexAt(x, y);
  const isBare = state.grid.isEmpty(at) && board.isFloor(at) && board.hazardDepthAt(at) === 0;
  return { x, y, kind: isBare ? "empty" : kindAt(state, player, at) };
}

function lookBeyond(
  state: GameState,
  player: SnakeState,
  x: number,
  y: number,
): View["cells"][number] {
  const { width, height, edges } = state.board;
  if (edges === "wrap") return lookAt(state, player, wrapped(x, width), wrapped(y, height));
  return { x, y, kind: edges === "portal" ? "portal" : "wall" };
}

function wrapped(coordinate: number, size: number): number {
  return ((coordinate % size) + size) % size;
}

function kindAt(state: GameState, player: SnakeState, at: CellIndex): CellKind {
  const { board, grid } = state;
  const terrain = board.terrainAt(at);
  if (terrain === Terrain.wall) return "wall";
  if (grid.segmentsAt(at) > 0) return isCoveredByOther(state, player, at) ? "snake" : "self";
  if (board.hazardDepthAt(at) > 0) return "hazard";
  if (terrain !== Terrain.floor) return "portal";
  if (grid.hasItems(at)) return kindAmongItems(state, at);
  return grid.hasFood(at) ? "food" : "empty";
}

function kindAmongItems({ grid }: GameState, at: CellIndex): CellKind {
  if (grid.hasSolidItem(at)) return "item";
  const kinds = grid.kindsAt(at).map(({ shownAs }) => shownAs);
  if (kinds.includes("portal")) return "portal";
  if (grid.hasFood(at)) return "food";
  return kinds.includes("boost") ? "boost" : "item";
}

function isCoveredByOther(state: GameState, player: SnakeState, at: CellIndex): boolean {
  if (player.alive && state.grid.segmentsAt(at) === 1) return !player.body.covers(at);
  for (const snake of state.snakes) {
    if (snake !== player && state.blocks(snake) && snake.body.covers(at)) return true;
  }
  return false;
}
