import {
  Board,
  type BoardShape,
  type CellIndex,
  type FixedPortal,
  isFixedPortal,
  isOnBoard,
  NO_CELL,
} from "../engine/board.ts";
import { directionBetween, sameCell } from "../engine/directions.ts";
import type { ItemDetails } from "../engine/grid.ts";
import { type Heading, headingOf, HEADINGS, UP } from "../engine/heading.ts";
import type { GameState } from "../engine/state.ts";
import type { Traits } from "../engine/traits.ts";
import type { Cell, Portal } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { cellKey } from "../levels/level-plan.ts";
import { BOOST, boosted, boostedTickMs } from "../rules/boosts.ts";
import { exitOf } from "../rules/portals.ts";
import { InputError } from "../util/errors.ts";
import { check, wholeNumber } from "../util/schema.ts";
import { readFields } from "./field-values.ts";
import type { GivenPosition } from "./given-position.ts";

/** Each given cell is checked, and has its name made for an error. */
const WORK_PER_CELL = 8;
/** A portal is also looked up by a key, and matched with its other end. */
const WORK_PER_PORTAL = 800;

type GivenSnake = NonNullable<GivenPosition["snakes"]>[number];

/**
 * Puts a position into a new state, whose board has come from `loadBoard`.
 * @throws An `InputError` if something lies off the board or where it can't be.
 */
export function loadPosition(state: GameState, position: GivenPosition): void {
  loadSnakes(state, position.snakes ?? []);
  loadItems(state, position);
  readFields(position, state, state.layout.game.public);

  const origins = state.living.map(({ head }) => head);
  if (state.board.edges === "portal" && exitOf(state) !== NO_CELL) origins.push(exitOf(state));
  state.floorOrigins = origins;
  const isBoosted = state.players.some((player) => player.get(boosted));
  state.tickMs = position.tickMs ?? (isBoosted ? boostedTickMs(state.tickMs) : state.tickMs);
  state.turn = position.turn ?? 0;
  state.elapsedMs = position.elapsedMs ?? 0;
  const winners = (position.winners ?? []).map((seat, index) =>
    check(wholeNumber(0, state.players.length - 1), seat, `position.winners[${index}]`),
  );
  if (position.over) state.winners = winners;
}

function fault(field: string, cell: Cell, problem: string): InputError {
  return new InputError(`position.${field} is at (${cell.x}, ${cell.y}), ${problem}.`);
}

function onBoard(size: BoardShape, cell: Cell, field: string): Cell {
  if (isOnBoard(size, cell)) return { x: cell.x, y: cell.y };
  throw fault(field, cell, `off the ${size.width}×${size.height} board`);
}

function floorIndex(board: Board, cell: Cell, field: string): CellIndex {
  const at = board.indexOf(onBoard(board, cell, field));
  if (!board.isFloor(at)) throw fault(field, cell, "on a wall, a hazard or a portal's entrance");
  return at;
}

/** `shape` gives the edges, and the size if the position has none. */
export function loadBoard(
  position: GivenPosition,
  shape: BoardShape,
  { hazardsKill }: Traits,
): Board {
  const { width = shape.width, height = shape.height, portals = [] } = position;
  const size = { width, height, edges: shape.edges };
  const listed = (position.walls?.length ?? 0) + (position.hazards?.length ?? 0);
  countWork(2 * width * height + WORK_PER_CELL * listed + WORK_PER_PORTAL * portals.length);
  const cellsOf = (field: "walls" | "hazards"): Cell[] =>
    (position[field] ?? [])
      .filter((cell) => field === "walls" || hazardsKill || !isSnailNote(cell, size))
      .map((cell, index) => onBoard(size, cell, `${field}[${index}]`));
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
    if (kind === "static" && to) floorIndex(board, to, `portals[${index}].to`);
  });
  board.plan.walls.forEach((wall, index) => {
    if (!board.isWall(board.indexOf(wall))) throw fault(`walls[${index}]`, wall, "on a portal");
  });
  return board;
}

/** Battlesnake's `snail_mode` lists trails to come one board's height up, where they hurt nobody. */
function isSnailNote({ x, y }: Cell, size: BoardShape): boolean {
  return isOnBoard(size, { x, y: y - size.height });
}

/** A tunnel works both ways, so a mouth that is only named as another's `to` is added. */
function fixedPortals(portals: readonly Portal[], size: BoardShape): FixedPortal[] {
  const fixed = new Map<string, FixedPortal>();
  portals.forEach((given, index) => {
    if (!isFixedPortal(given)) return;
    const { kind, to, ...cell } = given;
    const field = `portals[${index}]`;
    const portal: FixedPortal = { ...onBoard(size, cell, field), kind };
    if (fixed.has(cellKey(portal))) throw fault(field, cell, "where there is a portal already");
    if (kind !== "random") {
      if (!to || sameCell(to, cell)) throw fault(field, cell, 'and needs another cell as its "to"');
      portal.to = onBoard(size, to, `${field}.to`);
    }
    fixed.set(cellKey(portal), portal);
  });
  for (const { kind, to, x, y } of [...fixed.values()]) {
    if (kind !== "tunnel" || !to) continue;
    const other = fixed.get(cellKey(to)) ?? { ...to, kind, to: { x, y } };
    if (other.kind !== kind || !other.to || !sameCell(other.to, { x, y })) {
      throw new InputError(
        `position.portals has a tunnel from (${x}, ${y}) to (${to.x}, ${to.y}), where a portal leads somewhere else.`,
      );
    }
    fixed.set(cellKey(to), other);
  }
  return [...fixed.values()];
}

function loadSnakes(state: GameState, snakes: readonly GivenSnake[]): void {
  const numbered = snakes.map((given, index) => ({ given, index }));
  const isEnemy = ({ given }: { given: GivenSnake }): boolean => given.role === "enemy";
  const playersFirst = [...numbered.filter((one) => !isEnemy(one)), ...numbered.filter(isEnemy)];

  for (const { given, index } of playersFirst) {
    countWork(WORK_PER_CELL * given.body.length);
    const alive = given.alive ?? !given.death;
    const body = given.body.map((cell, segment) =>
      segmentIndex(state.board, cell, `snakes[${index}].body[${segment}]`, alive),
    );
    const heading = headingOf(given.heading) ?? impliedHeading(state.board, body);
    const snake = state.addSnake(given.role ?? "player", body, heading);
    state.setAlive(snake, alive);
    snake.score = given.score ?? snake.score;
    readFields(given, snake, state.layout.snake.public);
    if (!alive && given.death) {
      const { cause, by, reason = "" } = given.death;
      snake.deathCause = cause;
      snake.deathReason = reason;
      if (by !== null) {
        check(wholeNumber(0, snakes.length - 1), by, `position.snakes[${index}].death.by`);
        snake.killer = playersFirst.findIndex((other) => other.index === by);
      }
    }
    if (!state.blocks(snake)) state.removeBody(snake);
  }
}

/** A dead snake may lie anywhere, up to one cell off the board. */
function segmentIndex(board: Board, cell: Cell, field: string, alive: boolean): CellIndex {
  const inMargin = cell.x <= board.width && cell.y <= board.height;
  return !alive && inMargin ? board.indexOf(cell) : floorIndex(board, cell, field);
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

function loadItems(state: GameState, position: GivenPosition): void {
  const { food = [], boosts = [], portals = [], items = [] } = position;
  const { board, grid, traits, layout } = state;
  countWork(WORK_PER_CELL * (food.length + boosts.length + items.length));
  food.forEach((given, index) => {
    const { kind = "apple", points = traits.foodPoints[kind] } = given;
    grid.addFood({ at: floorIndex(board, given, `food[${index}]`), kind, points });
  });

  const loaded = new Set<string>();
  const addOnce = (name: string, cell: Cell, field: string, details?: ItemDetails): void => {
    const at = floorIndex(board, cell, field);
    const kind = layout.itemKinds.find((one) => one.name === name);
    if (kind && loaded.size < loaded.add(`${name} ${at}`).size) grid.addItem(kind, at, details);
  };
  boosts.forEach((cell, index) => addOnce(BOOST.name, cell, `boosts[${index}]`));
  items.forEach(({ kind, label, to, ...cell }, index) =>
    addOnce(kind, cell, `items[${index}]`, { ...(to && { to }), ...(label && { label }) }),
  );
  portals.forEach((portal, index) => {
    if (isFixedPortal(portal)) return;
    const field = `portals[${index}]`;
    if (grid.items.some(({ kind }) => kind.name === portal.kind)) {
      throw fault(field, portal, `but there is one ${portal.kind} portal only`);
    }
    addOnce(portal.kind, portal, field);
  });
}
