/** Where Battlesnake's standard map puts snakes and food. Most other maps build on it. */
import { type Board, type CellIndex, NO_CELL } from "../../engine/board.ts";
import { sameCell } from "../../engine/directions.ts";
import { type CellFilter, drawFreeCell } from "../../engine/free-cell.ts";
import { number, type ValuesOf } from "../../engine/option.ts";
import type { Rule } from "../../engine/rule.ts";
import type { GameState } from "../../engine/state.ts";
import type { Cell } from "../../engine/types.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt, listOf } from "../../util/lists.ts";
import { memoize } from "../../util/memoize.ts";
import { putFood } from "../food-spawning.ts";
import { cellsOf } from "../placer.ts";
import type { StartLayout } from "../start-layouts.ts";
import { type GameMap, type MapSettings, stackedStarts } from "./game-map.ts";

export const standardMapOptions = {
  foodSpawnChance: number("Food chance", 0, 100, "For new food in a turn, in percent, plus 1."),
  minimumFood: number("Least food", 0, 1000, "Food is made up to this at once."),
};

const SMALL_SIDE = 7;
const MEDIUM_SIDE = 11;
const FIXED_PLACES = 8;
/** On a board under the medium size, no more snakes than this get a food each. */
const FED_ON_SMALL_BOARD = 4;

const DIAGONALS = cartesianProduct([-1, 1], [-1, 1]);

function isSquare({ width, height, plan }: Board, smallestSide: number): boolean {
  return width === height && width >= smallestSide && plan.starts.length === 0;
}

function centreOf({ width, height }: Board): Cell {
  return { x: Math.floor((width - 1) / 2), y: Math.floor((height - 1) / 2) };
}

/** Every cell whose x is one of `xs` and whose y is one of `ys`. */
function cartesianProduct(xs: readonly number[], ys: readonly number[]): Cell[] {
  const cells: Cell[] = [];
  for (const x of xs) for (const y of ys) cells.push({ x, y });
  return cells;
}

export const onStandardMap: StartLayout = (state, players) => {
  const { board } = state;
  const cells =
    players <= FIXED_PLACES && isSquare(board, SMALL_SIDE)
      ? cornersAndSides(state)
      : isSquare(board, MEDIUM_SIDE)
        ? roundTheQuadrants(state, quadrantsOf(board), players)
        : evenCells(state);
  const isCramped = players > FIXED_PLACES && isSquare(board, 0) && board.width < SMALL_SIDE;
  return isCramped ? null : stackedStarts(cells, players);
};

const fixedPlacesOf = memoize((board: Board) => {
  const ends = [1, board.width - 2];
  const middle = [centreOf(board).x];
  return {
    corners: cartesianProduct(ends, ends),
    sides: [...cartesianProduct(ends, middle), ...cartesianProduct(middle, ends)],
  };
});

function cornersAndSides({ board, random }: GameState): Cell[] {
  const places = fixedPlacesOf(board);
  const corners = random.shuffled(places.corners);
  const sides = random.shuffled(places.sides);
  return random.chance(50) ? corners.concat(sides) : sides.concat(corners);
}

function quadrantsOf({ width }: Board): Cell[][] {
  const half = Math.floor(width / 2);
  const inset = Math.floor(half / 3);
  const near = [inset, half - inset];
  const far = near.map((coordinate) => width - 1 - coordinate);
  return [
    cartesianProduct(near, near),
    cartesianProduct(far, near),
    cartesianProduct(near, far),
    cartesianProduct(far, far),
  ];
}

/** From a random quadrant on, each snake gets a random cell of the next one. */
export function roundTheQuadrants(
  { random }: GameState,
  choices: readonly (readonly Cell[])[],
  players: number,
): Cell[] {
  const quadrants = choices.map((cells) => random.shuffled(cells));
  const first = random.below(quadrants.length);
  return listOf(players, (seat) =>
    itemAt(
      itemAt(quadrants, (first + seat) % quadrants.length),
      Math.floor(seat / quadrants.length),
    ),
  );
}

function evenCells({ board, random }: GameState): Cell[] {
  const cells = cellsOf({ x: 0, y: 0, width: board.width, height: board.height });
  return random.shuffled(
    cells.filter((cell) => (cell.x + cell.y) % 2 === 0 && !sameCell(cell, centreOf(board))),
  );
}

/** On a square, one food beside each snake and one in the centre. Elsewhere, one for each anywhere. */
const placeStandardFood: Rule = (state) => {
  const { board, players } = state;
  if (!isSquare(board, SMALL_SIDE)) {
    spawn(state, players.length, isBesideNoHead);
    return;
  }
  if (players.length <= FED_ON_SMALL_BOARD || board.width >= MEDIUM_SIDE) {
    for (const player of players) placeFoodBeside(state, board.cellOf(player.head));
  }
  const centre = board.indexOf(centreOf(board));
  if (state.isFree(centre)) putFood(state, centre, "apple");
};

/** On a diagonal, and further from the centre, so that nobody is led into a fight over it. */
export function placeFoodBeside(state: GameState, head: Cell, accepts?: CellFilter): void {
  const { board } = state;
  const centre = centreOf(board);
  const isOutward = ({ x, y }: Cell): boolean =>
    (x - head.x) * (head.x - centre.x) > 0 || (y - head.y) * (head.y - centre.y) > 0;
  const isAtEnd = (coordinate: number): boolean =>
    coordinate === 0 || coordinate === board.width - 1;
  const cells: CellIndex[] = [];
  for (const offset of DIAGONALS) {
    const cell = { x: head.x + offset.x, y: head.y + offset.y };
    const isCorner = isAtEnd(cell.x) && isAtEnd(cell.y);
    const at = board.indexOf(cell);
    const isAccepted = accepts?.(state, at) ?? true;
    if (isOutward(cell) && !isCorner && state.isFree(at) && isAccepted) cells.push(at);
  }
  if (cells.length === 0) {
    throw new InputError(
      "There is no room for each snake's first food. Lower players, or raise options.width and options.height.",
    );
  }
  putFood(state, state.random.pick(cells), "apple");
}

/** Makes up any shortfall, or else adds one by chance. Officially a chance of 15 is 14 in 100. */
export function spawnStandardFood(
  options: ValuesOf<typeof standardMapOptions>,
  accepts = isBesideNoHead,
): Rule {
  const { minimumFood, foodSpawnChance } = options;
  return (state) => {
    const shortfall = minimumFood - state.grid.food.length;
    if (shortfall > 0) spawn(state, shortfall, accepts);
    else if (state.random.chance(foodSpawnChance - 1)) spawn(state, 1, accepts);
  };
}

function spawn(state: GameState, count: number, accepts: CellFilter): void {
  for (let placed = 0; placed < count; placed++) {
    const at = drawFreeCell(state, accepts);
    if (at === NO_CELL) return;
    putFood(state, at, "apple");
  }
}

export const isBesideNoHead: CellFilter = ({ board, living }, at) => {
  for (const player of living) if (board.distance(player.head, at) === 1) return false;
  return true;
};

/** The standard starts and food, with hazards that are laid at the start, in each turn, or both. */
export function standardMapWith(hazards: {
  opening?: Rule;
  step?: (settings: MapSettings) => Rule;
}): GameMap {
  const { opening, step } = hazards;
  return {
    starts: onStandardMap,
    opening: () => [placeStandardFood, ...(opening ? [opening] : [])],
    step: (settings) => [spawnStandardFood(settings), ...(step ? [step(settings)] : [])],
  };
}
