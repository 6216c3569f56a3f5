import { MAX_NUMBER_SEED, type Seed } from "../engine/random.ts";
import { fingerprint } from "../replays/fingerprint.ts";
import type { Job } from "./job.ts";

const HEX_DIGITS = 32;

/** The seed so many places on. After the highest seed of its kind comes the lowest. */
export function seedAfter(seed: Seed, places: number): Seed {
  if (typeof seed === "number") return (seed + places) % (MAX_NUMBER_SEED + 1);
  const sum = BigInt(`0x${seed}`) + BigInt(places);
  return sum.toString(16).padStart(HEX_DIGITS, "0").slice(-HEX_DIGITS);
}

/** The same job, on the seed so many places on. */
export function jobAfter<Bot>(job: Job<Bot>, places: number): Job<Bot> {
  return { ...job, setup: { ...job.setup, seed: seedAfter(job.setup.seed, places) } };
}

/** Seeds a bot's own random numbers. The hash is one-way, so it tells the bot nothing of the game's. */
export function randomSeedOf(seed: Seed, seat: number): string {
  return fingerprint(["bot", seed, seat]);
}
