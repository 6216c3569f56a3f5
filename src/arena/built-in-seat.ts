import { BUILT_IN_BOTS } from "../bots/index.ts";
import { anyOf, InputError, messageOf, quote } from "../engine/input-error.ts";
import { Random, type Seed } from "../engine/random.ts";
import { fingerprint } from "../replays/fingerprint.ts";
import type { Seat } from "./seat.ts";

/**
 * Seats a built-in bot for one game. It answers at once, never with a promise. Its chance follows
 * from the seed and the seat, yet tells it nothing of the game's own.
 * @throws An `InputError` that lists the built-in bots, if there is none of that name.
 */
export function seatBuiltInBot(name: string, seed: Seed, seat: number): Seat {
  const bot = BUILT_IN_BOTS.find((candidate) => candidate.name === name);
  if (!bot) {
    const names = anyOf(BUILT_IN_BOTS.map((known) => known.name));
    throw new InputError(`There is no built-in bot ${quote(name)}. Choose ${names}.`);
  }
  const random = Random.fromSeed(fingerprint(["bot", seed, seat]));
  const move = bot.start(() => random.fraction());
  return {
    name,
    answer(turn) {
      try {
        return { move: move(turn) };
      } catch (error) {
        return { move: null, fault: messageOf(error) };
      }
    },
  };
}
