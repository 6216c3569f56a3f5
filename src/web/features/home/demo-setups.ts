import type { Seed } from "../../../engine/random.ts";
import { type ResolvedSetup, resolveSetup } from "../../../game/setup.ts";
import type { Mode } from "../../../modes/mode.ts";

export const DEMO_BOT = "solver";
export const FIRST_DEMO_SEED = 1;

/** A board that the bot fills in about a minute. */
export function demoSetup(seed: Seed): ResolvedSetup {
  const options = { width: 12, height: 6, tickMs: 130, stallTurns: 300 };
  return resolveSetup({ mode: "classic", seed, options });
}

export function thumbnailSetup({ id, presentation }: Mode): ResolvedSetup {
  const { seed, players, options } = presentation.poster;
  return resolveSetup({ mode: id, seed, players, options });
}
