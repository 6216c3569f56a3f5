import { seatBuiltInBot } from "../../arena/built-in-seat.ts";
import type { Seat } from "../../arena/seat.ts";
import { DEFAULT_BUDGET } from "../../bot-api/answer.ts";
import type { Seed } from "../../engine/random.ts";

/** Who has a seat: a person, the built-in bot named by `bot`, or the `source` of the file `bot`. */
export interface Participant {
  readonly name: string;
  readonly bot?: string;
  readonly source?: string;
  /** For that source, if not the usual one. */
  readonly budget?: number;
}

/** Null for a person. The sandbox is fetched only when somebody's own bot sits down. */
export function seatFor(
  { name, bot, source, budget = DEFAULT_BUDGET }: Participant,
  seed: Seed,
  seat: number,
): Seat | null {
  if (bot === undefined) return null;
  if (source === undefined) return seatBuiltInBot(bot, seed, seat);
  const seated = import("../bots/index.ts").then(
    ({ workerEntrant }) =>
      workerEntrant({ kind: "sandboxed", file: bot, source }, budget).sit(seed, seat),
    () => null,
  );
  return {
    name,
    answer: async (turn) =>
      (await seated)?.answer(turn) ?? { move: null, fault: "The sandbox could not be fetched." },
    leave: async () => (await seated)?.leave?.(),
  };
}
