import type { Seed } from "../../../engine/random.ts";
import { resolveSetup, type ResolvedSetup } from "../../../game/setup.ts";
import type { Mode } from "../../../modes/mode.ts";

export const SHOW_BOT = "solver";
export const FIRST_SHOW_SEED = 1;

/** A board that the bot fills in about a minute. */
export function showSetup(seed: Seed): ResolvedSetup {
  const options = { width: 12, height: 6, tickMs: 130, stallTurns: 300 };
  return resolveSetup({ mode: "classic", seed, options });
}

export function posterSetup({ id, presentation }: Mode): ResolvedSetup {
  const { seed, players, options } = presentation.poster;
  return resolveSetup({ mode: id, seed, players, options });
}
