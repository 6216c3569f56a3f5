import {
  Board,
  type FixedPortal,
  type BoardShape,
  isOnBoard,
  NO_CELL,
  type CellIndex,
} from "../engine/board.ts";
import { directionBetween, sameCell } from "../engine/directions.ts";
import { type Heading, HEADINGS, headingOf, UP } from "../engine/heading.ts";
import { InputError } from "../util/errors.ts";
import type { Random } from "../engine/random.ts";
import { check, wholeNumber } from "../util/schema.ts";
import { GameState } from "../engine/state.ts";
import type { Cell, Portal } from "../engine/types.ts";
import { keyOf } from "../levels/level-plan.ts";
import type { Recipe } from "../modes/mode.ts";
import { boostedTickMs } from "../rules/boosts.ts";
import type { GivenPosition } from "./given-position.ts";

type GivenSnake = NonNullable<GivenPosition["snakes"]>[number];

/**
 * Makes a state from a position. `ground` gives the edges, and the size if the position has none.
 * @throws An `InputError` if something lies off the board or where it can't be.
 */
export function loadPosition(
  position: GivenPosition,
  ground: BoardShape,
  { traits, tickMs }: Pick<Recipe, "traits" | "tickMs">,
  random: Random,
): GameState {
  const board = loadBoard(position, ground, traits.hazardsKill);
  const state = new GameState(traits, random, board, tickMs);
  loadSnakes(state, position.snakes ?? []);
  loadItems(state, position);

  const origins = state.players.filter(({ alive }) => alive).map(({ head }) => head);
  if (board.edges === "portal" && state.exitPortal !== NO_CELL) origins.push(state.exitPortal);
  state.rebuildBoard(board, origins);
  const isBoosted = state.players.some(({ boosted }) => boosted);
  state.tickMs = position.tickMs ?? (isBoosted ? boostedTickMs(tickMs) : tickMs);
  state.turn = position.turn ?? 0;
  state.elapsedMs = position.elapsedMs ?? 0;
  const winners = (position.winners ?? []).map((seat, index) =>
    check(wholeNumber(0, state.players.length - 1), seat, `position.winners[${index}]`),
  );
  if (position.over) state.winners = winners;
  return state;
}

function fault(field: string, cell: Cell, problem: string): InputError {
  return new InputError(`position.${field} is at (${cell.x}, ${cell.y}), ${problem}.`);
}

function onBoard(size: BoardShape, cell: Cell, field: string): Cell {
  if (isOnBoard(size, cell)) return { x: cell.x, y: cell.y };
  throw fault(field, cell, `off the ${size.width}×${size.height} board`);
}

function floorSpot(board: Board, cell: Cell, field: string): CellIndex {
  const spot = board.indexOf(onBoard(board, cell, field));
  if (!board.isFloor(spot)) throw fault(field, cell, "on a wall, a hazard or a portal's entrance");
  return spot;
}

function loadBoard(position: GivenPosition, ground: BoardShape, hazardsKill: boolean): Board {
  const { width = ground.width, height = ground.height, portals = [] } = position;
  const size = { width, height, edges: ground.edges };
  const cellsOf = (field: "walls" | "hazards"): Cell[] =>
    (position[field] ?? []).map((cell, index) => onBoard(size, cell, `${field}[${index}]`));
  const board = new Board(
    {
      ...size,
      walls: cellsOf("walls"),
      hazards: cellsOf("hazards"),
      portals: fixedPortals(portals, size),
      starts: [],
    },
    hazardsKill,
  );
  portals.forEach(({ kind, to }, index) => {
    if (kind === "static" && to) floorSpot(board, to, `portals[${index}].to`);
  });
  board.plan.walls.forEach((wall, index) => {
    if (!board.isWall(board.indexOf(wall))) throw fault(`walls[${index}]`, wall, "on a portal");
  });
  return board;
}

/** A tunnel works both ways, so a mouth that is only named as another's `to` is added. */
function fixedPortals(portals: readonly Portal[], size: BoardShape): FixedPortal[] {
  const fixed = new Map<string, FixedPortal>();
  portals.forEach(({ kind, to, ...cell }, index) => {
    const field = `portals[${index}]`;
    if (kind === "exit" || kind === "next-level") return;
    const portal: FixedPortal = { ...onBoard(size, cell, field), kind };
    if (fixed.has(keyOf(portal))) throw fault(field, cell, "where there is a portal already");
    if (kind !== "random") {
      if (!to || sameCell(to, cell)) throw fault(field, cell, 'and needs another cell as its "to"');
      portal.to = onBoard(size, to, `${field}.to`);
    }
    fixed.set(keyOf(portal), portal);
  });
  for (const { kind, to, x, y } of [...fixed.values()]) {
    if (kind !== "tunnel" || !to) continue;
    const other = fixed.get(keyOf(to)) ?? { ...to, kind, to: { x, y } };
    if (other.kind !== kind || !other.to || !sameCell(other.to, { x, y })) {
      throw new InputError(
        `position.portals has a tunnel from (${x}, ${y}) to (${to.x}, ${to.y}), where a portal leads somewhere else.`,
      );
    }
    fixed.set(keyOf(to), other);
  }
  return [...fixed.values()];
}

function loadSnakes(state: GameState, snakes: readonly GivenSnake[]): void {
  const numbered = snakes.map((given, index) => ({ given, index }));
  const isEnemy = ({ given }: { given: GivenSnake }): boolean => given.role === "enemy";
  const playersFirst = [...numbered.filter((one) => !isEnemy(one)), ...numbered.filter(isEnemy)];

  for (const { given, index } of playersFirst) {
    const alive = given.alive ?? !given.death;
    const spots = given.body.map((cell, segment) =>
      bodySpot(state.board, cell, `snakes[${index}].body[${segment}]`, alive),
    );
    const heading = headingOf(given.heading) ?? impliedHeading(state.board, spots);
    const snake = state.addSnake(given.role ?? "player", spots, heading);
    snake.alive = alive;
    snake.score = given.score ?? snake.score;
    if (snake.health !== null) snake.health = given.health ?? snake.health;
    snake.ghostTurns = given.ghostTurns ?? 0;
    snake.confused = given.confused ?? false;
    snake.boosted = given.boosted ?? false;
    snake.shining = given.shining ?? false;
    if (!alive && given.death) {
      const { cause, by } = given.death;
      snake.deathCause = cause;
      if (by !== null) {
        check(wholeNumber(0, snakes.length - 1), by, `position.snakes[${index}].death.by`);
        snake.killer = playersFirst.findIndex((other) => other.index === by);
      }
    }
    if (!state.blocks(snake)) state.lift(snake);
  }
}

/** A dead snake may lie anywhere, up to one cell off the board. */
function bodySpot(board: Board, cell: Cell, field: string, alive: boolean): CellIndex {
  const inMargin = cell.x <= board.width && cell.y <= board.height;
  return !alive && inMargin ? board.indexOf(cell) : floorSpot(board, cell, field);
}

/** The way that the head went from the neck. Up, if that can't be told. */
function impliedHeading(board: Board, [head, neck]: readonly CellIndex[]): Heading {
  if (head === undefined || neck === undefined) return UP;
  return (
    headingOf(directionBetween(board.cellOf(neck), board.cellOf(head))) ??
    HEADINGS.find((heading) => board.landing(neck, heading) === head) ??
    UP
  );
}

function loadItems(
  state: GameState,
  { food = [], boosts = [], portals = [] }: GivenPosition,
): void {
  const { board, grid, traits } = state;
  food.forEach(({ kind = "apple", points = traits.foodPoints[kind], ...cell }, index) => {
    grid.addFood({ spot: floorSpot(board, cell, `food[${index}]`), kind, points });
  });
  boosts.forEach((cell, index) => grid.addBoost(floorSpot(board, cell, `boosts[${index}]`)));

  portals.forEach((portal, index) => {
    if (portal.kind !== "exit" && portal.kind !== "next-level") return;
    const field = `portals[${index}]`;
    const slot = portal.kind === "exit" ? "exitPortal" : "nextLevelPortal";
    if (state[slot] !== NO_CELL) {
      throw fault(field, portal, `but there is one ${portal.kind} portal only`);
    }
    state[slot] = floorSpot(board, portal, field);
  });
}
