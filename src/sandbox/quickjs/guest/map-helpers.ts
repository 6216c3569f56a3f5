/** The guest's side of `bot-api/helpers.ts`. The obstacle map and its searches are in the host. */
import { checkDirection, goalsOnBoard } from "../../../bot-api/arguments.ts";
import type * as helpers from "../../../bot-api/helpers.ts";
import type { MapTraits } from "../../../bot-api/obstacle-map.ts";
import { safeMovesInView, visibleFood } from "../../../bot-api/view.ts";
import { isOnBoard } from "../../../engine/board.ts";
import { cellToward } from "../../../engine/directions.ts";
import type { Turn } from "../../../engine/types.ts";
import type { GameSetting } from "../../bot-calls/index.ts";
import type { MAP_CALLS } from "../../bot-calls/map-calls.ts";
import type { HostFunctions } from "../../host-call.ts";

type KnownTraits = Omit<GameSetting, "hidesBoard">;

export interface CurrentGame {
  /** The game's own turn, during a move. */
  turn: Turn | null;
  /** Null while the top level runs. */
  setting: GameSetting | null;
}

interface MoveHelpers {
  visibleFood: typeof visibleFood;
  /** Lets go of the turn, so that the host can use its objects again. */
  endMove(): void;
}

const NO_TURN = {};

export function createMapHelpers(
  host: HostFunctions<typeof MAP_CALLS>,
  current: Readonly<CurrentGame>,
): typeof helpers & MoveHelpers {
  let cached: KnownTraits | null = null;
  /** The turn whose map the host has. */
  let mapped: object = NO_TURN;
  // These two are for the game's own turn.
  let hasListedFood = false;
  let isNeckBehind: boolean | undefined;

  function traitsOf(turn: Turn): MapTraits {
    const { setting } = current;
    if (setting && isSettingOf(turn, setting)) return setting.traits;
    if (cached && isSettingOf(turn, cached)) return cached.traits;
    const { mode, rules, options } = turn;
    return (cached = { mode, rules, options, traits: host.traitsOf(turn) }).traits;
  }

  function map(turn: Turn): void {
    const traits = traitsOf(turn);
    const mapBoard = traits.hazardDamage > 0 ? host.mapBoardWithHealth : host.mapBoard;
    if (!mapBoard(turn, traits)) host.mapView(turn, traits);
    mapped = turn;
  }

  return {
    endMove() {
      if (mapped === current.turn) mapped = NO_TURN;
      hasListedFood = false;
      isNeckBehind = undefined;
    },
    safeMoves(turn) {
      const { setting } = current;
      if (setting && turn === current.turn && turn.options === setting.options) {
        const isViewEnough =
          !setting.traits.mayReverse || (isNeckBehind ??= host.hasNeckBehind(turn.you));
        const inView = isViewEnough && safeMovesInView(turn);
        if (inView) return inView;
      }
      if (turn !== mapped) map(turn);
      return host.safeMoves();
    },
    visibleFood(turn) {
      // A bot that asks many times pays less in here, once the board has crossed.
      if (turn !== current.turn || hasListedFood) return visibleFood(turn);
      hasListedFood = true;
      if (current.setting?.hidesBoard && !turn.board) return host.foodInView(turn);
      return host.foodOnBoard(turn) ?? visibleFood(turn);
    },
    nextCell(turn, direction, from = turn.you.head) {
      checkDirection(direction);
      if (!isOnBoard(turn, from)) return cellToward(from, direction);
      if (turn !== mapped) map(turn);
      return host.nextCell(from, direction);
    },
    isOpen(turn, cell) {
      if (turn !== mapped) map(turn);
      return host.isOpen(cell);
    },
    shortestPath(turn, goal) {
      const goals = goalsOnBoard(turn, goal);
      if (goals.length === 0) return null;
      if (turn !== mapped) map(turn);
      return host.shortestPath(goals);
    },
    reachableRoom(turn, move, enough = Infinity) {
      if (turn !== mapped) map(turn);
      checkDirection(move);
      return host.reachableRoom(move, enough);
    },
  };
}

function isSettingOf(turn: Turn, setting: KnownTraits): boolean {
  return (
    turn.options === setting.options && turn.mode === setting.mode && turn.rules === setting.rules
  );
}
