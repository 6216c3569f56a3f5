/** All that crosses between the host and a bot, in any language. */
import type { MapTraits } from "../../bot-api/obstacle-map.ts";
import { MAX_PARAM_NAME_LENGTH, Params } from "../../bot-api/params.ts";
import { type CellKind, type Direction, DIRECTIONS, type Turn } from "../../engine/types.ts";
import { createGame } from "../../game/create-game.ts";
import { resolveOptions } from "../../game/resolved-setup.ts";
import { MODES } from "../../modes/index.ts";
import type { GuestApi, Hook } from "../guest.ts";
import { hostCall, type HostContext } from "../host-call.ts";
import { LIMITS } from "../limits.ts";
import { PRICES } from "../prices.ts";
import { list, NUMBER, PRIMITIVE, text, word } from "../shape.ts";
import { MAP_CALLS, type MapState, mapTraitsOf } from "./map-calls.ts";
import { SIMULATION_CALLS, type SimulationState } from "./simulation-calls.ts";

/** What stays the same for a whole game, and so crosses only once. */
export interface GameSetting extends Pick<Turn, "mode" | "rules" | "options"> {
  traits: MapTraits;
  hidesBoard: boolean;
}

export function settingOf(turn: Turn): GameSetting {
  const { mode, rules, options } = turn;
  return { mode, rules, options, traits: mapTraitsOf(turn), hidesBoard: !turn.board };
}

/** Is given a `GameSetting`, before the first move. */
export const SETTING_HOOK: Hook<unknown> = {
  name: "setGame",
  lazyFields: new Set(),
  result: PRIMITIVE,
};

/** Is given a `Turn` whose options are null. */
export const MOVE_HOOK: Hook<Direction | null> = {
  name: "move",
  lazyFields: new Set(["board", "body", "cells", "twists"]),
  result: word(DIRECTIONS, null),
};

/** What a file in the shape of Battlesnake's starters is asked. */
export interface RequestCall {
  readonly isEnd: boolean;
  /** The body of `/move`, or of `/end`. */
  readonly request: object;
}

/** Is given a `RequestCall`, in place of `MOVE_HOOK`. Returns the move and the shout, if any. */
export const REQUEST_HOOK: Hook<string[]> = {
  name: "request",
  lazyFields: new Set(),
  result: list(text(LIMITS.shoutCharacters), 2),
};

export interface BotState extends MapState, SimulationState {
  params: Params;
}

export const BOT_CALLS = {
  ...MAP_CALLS,
  ...SIMULATION_CALLS,
  budgetLeft: hostCall(PRICES.budgetLeft, [], ({ meter, isLoading }) =>
    isLoading ? 1 : Math.max(0, meter.fuelLeft) / Math.max(1, meter.allowance),
  ),
  param: hostCall(
    PRICES.param,
    [text(MAX_PARAM_NAME_LENGTH + 1), PRIMITIVE, PRIMITIVE, PRIMITIVE, PRIMITIVE],
    ({ state }: HostContext<BotState>, name, given, min, max, step) =>
      state.params.declare(name, given, min, max, step),
  ),
  mark: hostCall(
    PRICES.mark,
    [NUMBER, NUMBER, text(LIMITS.labelCharacters)],
    ({ output, isLoading }, x, y, label) => {
      if (!isLoading) output.addMark({ x, y, label });
    },
  ),
};

const CELL_KINDS: CellKind[] = ["wall", "snake", "self", "hazard", "portal", "food", "empty"];

export const BOT_GUEST_API: GuestApi<BotState> = {
  name: "bot",
  hostCalls: BOT_CALLS,
  sampleData() {
    const turn = createGame({ mode: "battlesnake", seed: 0 }).observe(0);
    const options = MODES.map((mode) => resolveOptions(mode, {}));
    const lazyParts = [turn.board, turn.view.cells];
    const words = [
      DIRECTIONS,
      CELL_KINDS,
      MODES.map(({ id }) => id),
      MOVE_HOOK.name,
      SETTING_HOOK.name,
    ];
    return [turn, lazyParts, settingOf(turn), options, words];
  },
  lazyFields: MOVE_HOOK.lazyFields,
  createState: () => ({ map: null, simulationBytes: 0, params: new Params() }),
};
