import type { Report, Runner } from "../../arena/job.ts";
import { seedAfter } from "../../arena/seeds.ts";
import { outcomeOf, voidOutcome } from "../../arena/tournament/outcome.ts";
import type { Fixture, Outcome, Result } from "../../arena/tournament/schedule.ts";
import { itemAt } from "../../util/lists.ts";
import type { StoredSetup } from "../../game/setup.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import type { Bot } from "../bot.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";

/** A stalled or sleeping computer can void a game, and the next try is then fine. */
const TRIES = 2;

export interface Venue<Playable extends Bot> {
  readonly runner: Pick<Runner<Playable>, "run">;
  readonly field: readonly ({ readonly bot: Playable } | { readonly problem: string })[];
  readonly setup: StoredSetup;
  readonly budget: number;
  readonly keepsMoves: boolean;
}

interface Played {
  readonly result: Result;
  /** Of the game among those that did not forfeit, if there was one. */
  readonly report?: Report;
}

/** Plays a fixture among those of its bots that can play. No bot can make it fail. */
export async function playFixture<Playable extends Bot>(
  { bots, board }: Fixture,
  { runner, field, setup, budget, keepsMoves }: Venue<Playable>,
): Promise<Played> {
  const seed = seedAfter(setup.seed, board);
  const played = (outcome: Outcome, report?: Report): Played => {
    const [date, durationMs] = [new Date().toISOString(), Math.round(report?.elapsedMs ?? 0)];
    return { result: { seed, date, durationMs, ...outcome, moves: report?.moves }, report };
  };

  const forfeits = new Map<number, string>();
  const present = new Map<number, Playable>();
  for (const index of bots) {
    const entry = itemAt(field, index);
    if ("bot" in entry) present.set(index, entry.bot);
    else forfeits.set(index, entry.problem);
  }
  for (let tries = 0; present.size > 1;) {
    try {
      const seated = { ...setup, seed, players: present.size };
      const report = await runner.run({
        setup: seated,
        bots: [...present.values()],
        budget,
        keepsMoves,
      });
      return played(outcomeOf(bots, forfeits, report), report);
    } catch (error) {
      if (error instanceof VoidGameError) {
        if (++tries === TRIES) return played(voidOutcome(bots));
        continue;
      }
      if (!(error instanceof BotLoadError)) throw error;
      const [culprit] =
        [...present].find(([, bot]) => "file" in bot && bot.file === error.file) ?? [];
      if (culprit === undefined) throw error;
      present.delete(culprit);
      forfeits.set(culprit, error.message);
    }
  }
  return played(outcomeOf(bots, forfeits));
}
