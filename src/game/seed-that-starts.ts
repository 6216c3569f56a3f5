import type { Seed } from "../engine/random.ts";
import { InputError } from "../util/errors.ts";
import { startGame } from "./game.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";
import { withTwistRecords } from "./twists/twisted-setup.ts";

/** On a crowded board the random things may fit with one seed and not with another. */
const SEEDS_TO_TRY = 10;

/**
 * The same setup with a new seed, on which the game is known to start.
 * @throws An `InputError` if it starts with none of the seeds that were tried.
 */
export function withSeedThatStarts(setup: ResolvedSetup, newSeed: () => Seed): ResolvedSetup {
  for (let tried = 1; ; tried++) {
    const seeded = { ...setup, seed: newSeed() };
    try {
      startGame(withTwistRecords(seeded));
      return seeded;
    } catch (error) {
      if (!(error instanceof InputError) || tried === SEEDS_TO_TRY) throw error;
    }
  }
}
