import type { Runner } from "../../../arena/job.ts";
import { Knockout } from "../../../arena/tournament/knockout.ts";
import { type Throttled, throttled } from "../../../platform/throttled.ts";
import { FINAL_BEST_OF } from "../../../protocol/competition/limits.ts";
import { speedToFit } from "../../../protocol/competition/pacing.ts";
import { messageOf } from "../../../util/errors.ts";
import { itemAt } from "../../../util/lists.ts";
import { playableBot } from "../db/bot-versions.ts";
import { getCompetition, type StoredCompetition } from "../db/competitions.ts";
import { findFinal, type StoredFinal, updateFinal } from "../db/finals.ts";
import { addGame } from "../db/games.ts";
import type { CompetitionStore } from "../db/store.ts";
import type { SqlDatabase } from "../db/tables.ts";
import { type CompetitionGame, playCompetitionGame } from "../play-game.ts";
import { type Bracket, type BracketGame, revealOrderOf } from "./bracket.ts";

const POLL_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 5000;

/**
 * Plays a final that has begun, as `snakeyard tournament` would, and stores it whole. Its seed is
 * stored already, so after a crash it comes out the same.
 */
export class FinalRunner {
  /** Of the final that it is playing. */
  played = 0;
  private readonly store: CompetitionStore;
  private readonly runner: Runner;
  private readonly task: Throttled;

  constructor(store: CompetitionStore, runner: Runner, warn: (message: string) => void) {
    this.store = store;
    this.runner = runner;
    this.task = throttled(
      POLL_MS,
      () => this.playIfBegun(),
      (error) => {
        warn(`The final is held up: ${messageOf(error)}`);
        setTimeout(() => this.task.trigger(), PAUSE_AFTER_FAILURE_MS).unref();
      },
    );
    store.onChange(() => this.task.trigger());
    this.task.trigger();
  }

  stop(): void {
    this.task.stop();
  }

  private async playIfBegun(): Promise<void> {
    const { competition, final } = await this.store.read(async (database) => {
      // It may be that of an earlier competition, if a new one was started meanwhile.
      const unplayed = database.selectFrom("finals").select("eventId").where("bracket", "is", null);
      const found = await getCompetition(database, (await unplayed.executeTakeFirst())?.eventId);
      return { competition: found, final: await findFinal(database, found) };
    });
    if (!final || final.bracket) return;
    const { games, knockout } = await this.playAll(competition, final);
    await this.store.write(async (database) => {
      const isCancelled = (await findFinal(database, competition))?.seed !== final.seed;
      if (isCancelled) return;
      const bracket = await storeBracket(database, knockout, games);
      const speed = speedToFit(revealOrderOf(bracket), final.minutes);
      await updateFinal(database, competition, { bracket: JSON.stringify(bracket), speed });
    });
  }

  private async playAll(
    competition: StoredCompetition,
    { finalists, seed }: StoredFinal,
  ): Promise<{ games: CompetitionGame[]; knockout: Knockout }> {
    const competitors = await this.store.read((database) =>
      Promise.all(
        finalists.map(async (one) => ({ ...one, bot: await playableBot(database, one) })),
      ),
    );
    // Its ratings package is slow to load, and would hold up the host's start.
    const { Tournament } = await import("../../../arena/tournament/tournament.ts");
    const names = finalists.map(({ name }) => name);
    const tournament = new Tournament(names, {
      format: "knockout",
      seats: 2,
      games: FINAL_BEST_OF,
      seed,
    });
    const games: CompetitionGame[] = [];
    this.played = 0;
    await tournament.play(this.runner.capacity, async (scheduledGame, number) => {
      const game = await playCompetitionGame(
        this.runner,
        competition,
        competitors,
        scheduledGame,
        seed,
      );
      games[number - 1] = game;
      this.played++;
      return game.placings;
    });
    if (!(tournament.schedule instanceof Knockout)) throw new TypeError("A final is a knock-out.");
    return { games, knockout: tournament.schedule };
  }
}

/** Ids rise in the order of revealing, so none tells how many games a later match took. */
async function storeBracket(
  database: SqlDatabase,
  { rounds }: Knockout,
  played: readonly CompetitionGame[],
): Promise<Bracket> {
  const bracket = [];
  for (const round of rounds) {
    const matches = [];
    for (const match of round) {
      const sides = match.sides.map(({ bot }) => bot);
      const games: BracketGame[] = [];
      for (const game of played.filter(({ seats }) =>
        seats.every(({ bot }) => sides.includes(bot)),
      )) {
        const { seats, winners } = game.placings;
        games.push({
          id: await addGame(database, game, true),
          winner: winners.length === 1 ? itemAt(seats, itemAt(winners, 0)).bot : null,
          durationMs: game.replay?.durationMs ?? 0,
        });
      }
      matches.push({ sides, winner: match.winner ?? itemAt(sides, 0), games });
    }
    bracket.push(matches);
  }
  return bracket;
}
