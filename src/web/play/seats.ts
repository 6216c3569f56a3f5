import type { BotInstance } from "../../arena/bot-instance.ts";
import { listingOf } from "../../bots/catalogue.ts";
import type { Seed } from "../../engine/random.ts";
import { movesAt } from "../../replays/replay.ts";

/** Who has a seat: a person, the built-in bot named by `bot`, or the `source` of the file `bot`. */
export interface Participant {
  readonly name: string;
  readonly bot?: string;
  readonly source?: string;
  /** For that source, if not the usual one. */
  readonly budget?: number;
  /** The moves that the bot is known to make in this game, so that it need not be fetched. */
  readonly recorded?: readonly string[];
}

/**
 * Null for a person. No bot's code is fetched until it sits down. If it can't be fetched or does
 * not load, its answer rejects with the reason.
 */
export function seatFor(participant: Participant, seed: Seed, seat: number): BotInstance | null {
  const { name, bot, source, recorded } = participant;
  if (bot === undefined) return null;
  if (recorded) {
    return { name, answer: ({ turn }) => ({ move: movesAt(recorded, turn)[seat] ?? null }) };
  }
  const notFetched = (): never => {
    throw new Error(`${name} could not be fetched. Check the connection, and try again.`);
  };
  const seated =
    source === undefined && !listingOf(bot)?.thinksLong
      ? import("../../arena/built-in-bot.ts").then(
          ({ createBuiltInBot: seatBuiltInBot }) => seatBuiltInBot(bot, seed, seat),
          notFetched,
        )
      : import("../bots/worker-seat.ts").then(
          ({ seatWorkerBot }) => seatWorkerBot(bot, participant, seed, seat),
          notFetched,
        );
  return lateSeat(name, seated);
}

/** It answers by promise until its bot has come, and from then on as that bot does. */
function lateSeat(name: string, coming: Promise<BotInstance>): BotInstance {
  let seated: BotInstance | undefined;
  const arrival = coming.then(
    (bot) => (seated = bot),
    () => null,
  );
  return {
    name,
    answer: (turn) => seated?.answer(turn) ?? coming.then((bot) => bot.answer(turn)),
    leave: async () => (await arrival)?.leave?.(),
  };
}
