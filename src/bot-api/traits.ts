import type { Traits } from "../engine/traits.ts";
import type { TurnRules } from "../game/from-turn.ts";
import { modeNamed } from "../modes/index.ts";

type ModeInPlay = Pick<TurnRules, "mode" | "rules" | "options">;

let cached: (ModeInPlay & { traits: Traits }) | undefined;

/** The traits of a turn's mode. Every turn of a game has the same options object. */
export function traitsOf({ mode: id, rules = 1, options }: ModeInPlay): Traits {
  if (cached?.rules !== rules || cached.options !== options || cached.mode !== id) {
    const mode = modeNamed(id);
    const players = mode.players.default;
    const { traits } = mode.recipe(options, { rules, players, levels: [] });
    cached = { mode: id, rules, options, traits };
  }
  return cached.traits;
}
