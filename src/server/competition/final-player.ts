import type { Runner } from "../../arena/job.ts";
import { Knockout } from "../../arena/tournament/knockout.ts";
import { Tournament } from "../../arena/tournament/tournament.ts";
import { messageOf } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { FINAL_BEST_OF } from "../../protocol/competition/limits.ts";
import { speedToFit } from "../../protocol/competition/pacing.ts";
import { type Bracket, type BracketGame, programmeOf } from "./bracket.ts";
import { currentEvent, type StoredEvent } from "./events.ts";
import { findFinal, type StoredFinal, updateFinal } from "./finals.ts";
import { addGame } from "./games.ts";
import { type PlayedGame, playEventGame } from "./play.ts";
import type { EventStore } from "./store.ts";
import type { Database } from "./tables.ts";
import { type Throttled, throttled } from "./throttled.ts";
import { playableBot } from "./versions.ts";

const LOOK_EVERY_MS = 250;
const PAUSE_AFTER_FAILURE_MS = 5000;

/**
 * Plays a final that has begun, as `snakeyard tournament` would, and stores it whole. Its seed is
 * stored already, so after a crash it comes out the same.
 */
export class FinalPlayer {
  /** Of the final that it is playing. */
  played = 0;
  private readonly store: EventStore;
  private readonly runner: Runner;
  private readonly looking: Throttled;

  constructor(store: EventStore, runner: Runner, warn: (message: string) => void) {
    this.store = store;
    this.runner = runner;
    this.looking = throttled(
      LOOK_EVERY_MS,
      () => this.playIfBegun(),
      (error) => {
        warn(`The final is held up: ${messageOf(error)}`);
        setTimeout(() => this.looking.ask(), PAUSE_AFTER_FAILURE_MS).unref();
      },
    );
    store.onChange(() => this.looking.ask());
    this.looking.ask();
  }

  stop(): void {
    this.looking.stop();
  }

  private async playIfBegun(): Promise<void> {
    const { event, final } = await this.store.read(async (database) => {
      // It may be that of an earlier event, if a new one was started meanwhile.
      const unplayed = database.selectFrom("finals").select("eventId").where("bracket", "is", null);
      const found = await currentEvent(database, (await unplayed.executeTakeFirst())?.eventId);
      return { event: found, final: await findFinal(database, found) };
    });
    if (!final || final.bracket) return;
    const { games, knockout } = await this.playAll(event, final);
    await this.store.write(async (database) => {
      const isCalledOff = (await findFinal(database, event))?.seed !== final.seed;
      if (isCalledOff) return;
      const bracket = await storeBracket(database, knockout, games);
      const speed = speedToFit(programmeOf(bracket), final.minutes);
      await updateFinal(database, event, { bracket: JSON.stringify(bracket), speed });
    });
  }

  private async playAll(
    event: StoredEvent,
    { finalists, seed }: StoredFinal,
  ): Promise<{ games: PlayedGame[]; knockout: Knockout }> {
    const field = await this.store.read((database) =>
      Promise.all(
        finalists.map(async (one) => ({ ...one, bot: await playableBot(database, one) })),
      ),
    );
    const names = finalists.map(({ name }) => name);
    const tournament = new Tournament(names, {
      format: "knockout",
      seats: 2,
      games: FINAL_BEST_OF,
      seed,
    });
    const games: PlayedGame[] = [];
    this.played = 0;
    await tournament.play(this.runner.capacity, async (fixture, number) => {
      const game = await playEventGame(this.runner, event, field, fixture, seed);
      games[number - 1] = game;
      this.played++;
      return game.outcome;
    });
    if (!(tournament.schedule instanceof Knockout)) throw new TypeError("A final is a knock-out.");
    return { games, knockout: tournament.schedule };
  }
}

/** Ids rise in the order of revealing, so none tells how many games a later match took. */
async function storeBracket(
  database: Database,
  { rounds }: Knockout,
  played: readonly PlayedGame[],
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
        const { seats, winners } = game.outcome;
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
