import type { Seed } from "../engine/random.ts";
import { fingerprint } from "../replays/fingerprint.ts";

/** Starts a bot's own chance. The hash is one-way, so it tells the bot nothing of the game's. */
export function randomSeedOf(seed: Seed, seat: number): string {
  return fingerprint(["bot", seed, seat]);
}
