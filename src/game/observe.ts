import { isOnBoard, type Spot, Terrain } from "../engine/board.ts";
import { cellToward, turnRight } from "../engine/directions.ts";
import { directionOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { State } from "../engine/state.ts";
import type { Cell, CellKind, Turn, View } from "../engine/vocabulary.ts";
import { describePosition, describeSnake } from "./describe.ts";
import type { ResolvedSetup } from "./setup.ts";

/** What a player's bot is told. It never holds the seed or the generator. */
export function observe(state: State, player: SnakeState, setup: ResolvedSetup): Turn {
  const { board } = state;
  const { maxTurns } = setup.options;
  return {
    mode: setup.mode.id,
    turn: state.turn,
    turnsLeft: typeof maxTurns === "number" ? Math.max(0, maxTurns - state.turn) : null,
    width: board.width,
    height: board.height,
    edges: board.edges,
    options: setup.options,
    timeoutMs: null,
    you: Object.assign(describeSnake(state, player), {
      seat: player.index,
      head: board.cellOf(player.head),
      tail: board.cellOf(player.body.tail),
      length: player.length,
      hitWall: player.hitWall,
      bitten: player.bitten,
    }),
    view: viewOf(state, player),
    board: state.traits.hidesBoard ? null : describePosition(state),
  };
}

const ORIGIN = { x: 0, y: 0 };

function viewOf(state: State, player: SnakeState): View {
  const { viewWidth: width, viewDepth: depth } = state.traits;
  const head = state.board.cellOf(player.head);
  const direction = directionOf(player.heading);
  const forward = cellToward(ORIGIN, direction);
  const rightward = cellToward(ORIGIN, turnRight(direction));
  const look = (ahead: number, right: number): View["cells"][number] =>
    lookAt(state, player, {
      x: head.x + ahead * forward.x + right * rightward.x,
      y: head.y + ahead * forward.y + right * rightward.y,
    });

  const cells: View["cells"] = [];
  const reach = (width - 1) / 2;
  for (let ahead = depth; ahead >= 0; ahead--) {
    for (let column = 0; column < width; column++) cells.push(look(ahead, column - reach));
  }
  return {
    width,
    depth,
    cells,
    ahead: look(1, 0).kind,
    left: look(0, -1).kind,
    right: look(0, 1).kind,
  };
}

function lookAt(state: State, player: SnakeState, cell: Cell): View["cells"][number] {
  const { board } = state;
  if (board.edges !== "wrap" && !isOnBoard(board, cell)) {
    return { x: cell.x, y: cell.y, kind: board.edges === "portal" ? "portal" : "wall" };
  }
  const x = wrapped(cell.x, board.width);
  const y = wrapped(cell.y, board.height);
  return { x, y, kind: kindAt(state, player, board.spotAt(x, y)) };
}

function wrapped(coordinate: number, size: number): number {
  return coordinate >= 0 && coordinate < size ? coordinate : ((coordinate % size) + size) % size;
}

function kindAt(state: State, player: SnakeState, spot: Spot): CellKind {
  const { board, grid } = state;
  const terrain = board.terrainAt(spot);
  if (terrain === Terrain.wall) return "wall";
  if (grid.segmentsAt(spot) > 0) return isCoveredByOther(state, player, spot) ? "snake" : "self";
  if (board.hazardDepthAt(spot) > 0) return "hazard";
  if (terrain !== Terrain.floor || spot === state.exitPortal || spot === state.nextLevelPortal) {
    return "portal";
  }
  if (grid.hasFood(spot)) return "food";
  return grid.hasBoost(spot) ? "boost" : "empty";
}

function isCoveredByOther(state: State, player: SnakeState, spot: Spot): boolean {
  return state.snakes.some(
    (snake) => snake !== player && state.blocks(snake) && snake.body.covers(spot),
  );
}
