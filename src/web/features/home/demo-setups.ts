import type { Seed } from "../../../engine/random.ts";
import { type ResolvedSetup, setupOf } from "../../../game/resolved-setup.ts";
import { classic } from "../../../modes/classic.ts";

export const DEMO_BOT = "solver";
export const FIRST_DEMO_SEED = 1;

/** A board that the bot fills in about a minute. */
export function demoSetup(seed: Seed): ResolvedSetup {
  const options = { width: 12, height: 6, tickMs: 130, stallTurns: 300 };
  return setupOf(classic, { seed, options });
}
