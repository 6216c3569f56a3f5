import type { Traits } from "../engine/traits.ts";
import type { Turn } from "../engine/types.ts";
import { modeNamed } from "../modes/index.ts";

let last: { options: Turn["options"]; traits: Traits } | undefined;

/** The facts of a turn's mode. Every turn of a game has the same options, so they are found once. */
export function traitsOf({ mode: id, options }: Turn): Traits {
  if (last?.options !== options) {
    const mode = modeNamed(id);
    const table = { players: mode.players.default, levels: [], rules: mode.rules };
    last = { options, traits: mode.recipe(options, table).traits };
  }
  return last.traits;
}
