import { MAX_NUMBER_SEED, type Seed } from "../engine/random.ts";
import type { ResolvedSetup } from "../game/setup.ts";
import { type PlayedGame, playGame, type Spectator } from "./play-game.ts";
import type { Entrant } from "./seat.ts";

const HEX_DIGITS = 32;

/** A run of games among the same bots, in the same seats. */
export interface Match {
  /** Its seed is the first game's. */
  setup: ResolvedSetup;
  entrants: readonly Entrant[];
  games: number;
}

/** Plays a match, and hands over each game as it ends. It keeps none, so it may be of any length. */
export async function* playMatch(
  { setup, entrants, games }: Match,
  spectator?: Spectator,
): AsyncGenerator<PlayedGame> {
  for (let index = 0; index < games; index++) {
    const seed = seedAfter(setup.seed, index);
    const seats = entrants.map((entrant, seat) => entrant.sit(seed, seat));
    yield await playGame({ ...setup, seed }, seats, spectator);
  }
}

/** The seed so many places on. After the highest seed of its kind comes the lowest. */
export function seedAfter(seed: Seed, places: number): Seed {
  if (typeof seed === "number") return (seed + places) % (MAX_NUMBER_SEED + 1);
  const sum = BigInt(`0x${seed}`) + BigInt(places);
  return sum.toString(16).padStart(HEX_DIGITS, "0").slice(-HEX_DIGITS);
}
