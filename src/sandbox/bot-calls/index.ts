/** All that crosses between the host and a bot, in any language. */
import type { MapTraits } from "../../bot-api/obstacle-map.ts";
import { type Direction, DIRECTIONS, type Turn } from "../../engine/types.ts";
import { createGame } from "../../game/create-game.ts";
import type { GuestApi, Hook } from "../guest.ts";
import { hostCall } from "../host-call.ts";
import { LIMITS } from "../limits.ts";
import { PRICES } from "../prices.ts";
import { NUMBER, PRIMITIVE, text, word } from "../shape.ts";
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

export const BOT_CALLS = {
  ...MAP_CALLS,
  ...SIMULATION_CALLS,
  budgetLeft: hostCall(PRICES.budgetLeft, [], ({ meter, isLoading }) =>
    isLoading ? 1 : Math.max(0, meter.fuelLeft) / Math.max(1, meter.allowance),
  ),
  mark: hostCall(
    PRICES.mark,
    [NUMBER, NUMBER, text(LIMITS.labelCharacters)],
    ({ output, isLoading }, x, y, label) => {
      if (!isLoading) output.addMark({ x, y, label });
    },
  ),
};

export const BOT_GUEST_API: GuestApi<MapState & SimulationState> = {
  name: "bot",
  hostCalls: BOT_CALLS,
  sampleData: () => [
    createGame({ mode: "classic", seed: 0 }).observe(0),
    DIRECTIONS,
    MOVE_HOOK.name,
    SETTING_HOOK.name,
  ],
  createState: () => ({ map: null, simulationBytes: 0 }),
};
