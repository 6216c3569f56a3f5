/** The helpers that work on an obstacle map. The host keeps each bot's latest map. */
import { type MappedTurn, type MapTraits, ObstacleMap } from "../../bot-api/obstacle-map.ts";
import { countRoom, findPath } from "../../bot-api/search.ts";
import { traitsOf } from "../../bot-api/traits.ts";
import { foodInView, hasNeckBehind } from "../../bot-api/view.ts";
import { DIRECTIONS, MAX_SIDE, type Turn } from "../../engine/types.ts";
import { checkTurnRules } from "../../game/check-turn.ts";
import { InputError } from "../../util/errors.ts";
import { check, wholeNumber } from "../../util/schema.ts";
import { hostCall, type HostContext } from "../host-call.ts";
import { PRICES } from "../prices.ts";
import { CELL, list, NUMBER, word } from "../shape.ts";
import {
  MAP_TRAITS,
  NECK,
  TURN_RULES,
  TURN_WITH_BOARD,
  TURN_WITH_FOOD,
  TURN_WITH_HEALTH,
  TURN_WITH_VIEW,
  VIEWED_TURN,
} from "./turn-shapes.ts";

export interface MapState {
  map: ObstacleMap | null;
}

type Context = HostContext<MapState>;

/** A changed copy may be larger than any game's board. */
const SIDE = wholeNumber(1, 4 * MAX_SIDE);
const DIRECTION = word(DIRECTIONS, "up" as const);

export const MAP_CALLS = {
  traitsOf: hostCall(PRICES.rules, [TURN_RULES], (_context: Context, turn) =>
    mapTraitsOf(checkTurnRules(turn)),
  ),
  /** Returns false if the turn has no board, and so needs `mapView`. */
  mapBoard: hostCall(PRICES.call, [TURN_WITH_BOARD, MAP_TRAITS], mapBoard),
  /** The same, for traits with a `hazardDamage` above 0. */
  mapBoardWithHealth: hostCall(PRICES.call, [TURN_WITH_HEALTH, MAP_TRAITS], mapBoard),
  mapView: hostCall(PRICES.call, [TURN_WITH_VIEW, MAP_TRAITS], (context: Context, turn, traits) =>
    makeMap(context, { ...turn, board: null }, traits),
  ),
  // These three need no map. They spare the guest a lazy field, which then need not cross.
  hasNeckBehind: hostCall(PRICES.call, [NECK], (_context: Context, you) => hasNeckBehind(you)),
  foodOnBoard: hostCall(PRICES.call, [TURN_WITH_FOOD], (_context: Context, { board }) =>
    board?.food?.map(({ x, y }) => ({ x, y })),
  ),
  foodInView: hostCall(PRICES.call, [VIEWED_TURN], (_context: Context, turn) => foodInView(turn)),
  safeMoves: hostCall(PRICES.call, [], (context: Context) => mapOf(context).safeMoves()),
  nextCell: hostCall(PRICES.call, [CELL, DIRECTION], (context: Context, from, direction) =>
    mapOf(context).nextCell(from, direction),
  ),
  isOpen: hostCall(PRICES.call, [CELL], (context: Context, cell) =>
    mapOf(context).isOpenCell(cell),
  ),
  shortestPath: hostCall(PRICES.call, [list(CELL)], (context: Context, goals) =>
    findPath(mapOf(context), goals),
  ),
  reachableRoom: hostCall(PRICES.call, [DIRECTION, NUMBER], (context: Context, move, enough) =>
    countRoom(mapOf(context), move, enough),
  ),
};

export function mapTraitsOf(turn: Pick<Turn, "mode" | "rules" | "options">): MapTraits {
  const { mayReverse, hazardsKill, hazardDamage, deadSnakesBlock } = traitsOf(turn);
  return { mayReverse, hazardsKill, hazardDamage, deadSnakesBlock };
}

function mapBoard(
  context: Context,
  turn: Omit<MappedTurn, "board"> & { board?: NonNullable<MappedTurn["board"]> },
  traits: MapTraits,
): boolean {
  const { board } = turn;
  if (board) makeMap(context, { ...turn, board }, traits);
  return board !== undefined;
}

function makeMap({ state, meter }: Context, turn: MappedTurn, traits: MapTraits): void {
  const width = check(SIDE, turn.width, "turn.width");
  const height = check(SIDE, turn.height, "turn.height");
  const last = state.map?.board;
  const { board } = (state.map = new ObstacleMap(turn, traits));
  // This goes by the bot's own last map, since the engine's cache depends on what else has run.
  const isSameBoard =
    last?.width === width &&
    last.height === height &&
    last.edges === turn.edges &&
    !board.hasPortals;
  const blocks = board.indexCount >> 5;
  meter.spend(PRICES.map + Math.ceil(PRICES.mapBlock * blocks));
  if (!isSameBoard) meter.spend(PRICES.board + PRICES.boardBlock * blocks);
}

function mapOf({ state }: Context): ObstacleMap {
  if (state.map) return state.map;
  throw new InputError("The helpers have not been given a turn.");
}
