import type { Runner } from "../../arena/job.ts";
import { gamesUntilRest, Matchmaker } from "../../arena/ladder/matchmaker.ts";
import { messageOf } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { Random } from "../../engine/random.ts";
import type { Replay } from "../../replays/replay.ts";
import type { StoredEvent } from "./events.ts";
import { startPlannedFinal } from "./finals.ts";
import { addLadderGame } from "./games.ts";
import { type Participant, participantsOf } from "./participants.ts";
import { type PlayedGame, playEventGame } from "./play.ts";
import { Rater } from "./rater.ts";
import { secretSeed } from "./secrets.ts";
import { contendersOf, isPlaying, type LadderEntry } from "./standings.ts";
import type { EventStore } from "./store.ts";
import type { Database } from "./tables.ts";
import { type Throttled, throttled } from "./throttled.ts";
import { playableBot } from "./versions.ts";

/** Results are saved in batches, as every write waits for the disk and holds up the pages. */
const SAVE_EVERY_MS = 250;
/** While results can't be saved, no more than these are played. */
const MOST_UNSAVED = 200;
const MOST_REMEMBERED = 1000;
/** The pace is the mean of so many of the latest games. */
const TIMED_GAMES = 50;
const PAUSE_AFTER_FAILURE_MS = 5000;

/** Keeps the runner busy with games among the newest versions, until all of them rest. */
export class Ladder {
  /** In a small room, a game drops out of a participant's latest before they can click on it. */
  readonly recentReplays = new Map<number, Replay | null>();
  private readonly store: EventStore;
  private readonly runner: Runner;
  private readonly warn: (message: string) => void;
  private readonly matchmaker = new Matchmaker(Random.fromSeed(secretSeed()));
  private readonly rater = new Rater();
  /** Each game's time, divided by the number that ran beside it. */
  private readonly gameMs: number[] = [];
  private readonly catchingUp: Throttled;
  private known: { event: StoredEvent; field: LadderEntry[] } | null = null;
  /** The players of each game that `known` does not count yet. */
  private readonly uncounted = new Map<readonly LadderEntry[], PlayedGame | null>();
  private running = 0;
  private isStopped = false;

  constructor(store: EventStore, runner: Runner, warn: (message: string) => void) {
    this.store = store;
    this.runner = runner;
    this.warn = warn;
    // The store has told of the trouble, and the results wait for the next try.
    this.catchingUp = throttled(
      SAVE_EVERY_MS,
      () => this.catchUp(),
      () => this.catchingUp.ask(),
    );
    store.onChange(() => this.catchingUp.ask());
    this.catchingUp.ask();
  }

  stop(): void {
    this.isStopped = true;
    this.catchingUp.stop();
  }

  /** Null until a game has been timed. */
  get msPerGame(): number | null {
    const { gameMs } = this;
    return gameMs.length > 0 ? gameMs.reduce((sum, ms) => sum + ms) / gameMs.length : null;
  }

  private async catchUp(): Promise<void> {
    const finished = [...this.uncounted].flatMap(([players, game]) =>
      game ? { players, game } : [],
    );
    const isOutdated = (): Promise<boolean> =>
      this.store.read(async (database, event) =>
        this.rater.isOutdated(event, await fieldOf(database, event)),
      );
    if (finished.length > 0 || (await isOutdated()))
      await this.save(finished.map(({ game }) => game));
    this.known = null;
    for (const { players } of finished) this.uncounted.delete(players);
    const { event, field } = (this.known = await this.store.read(async (database, current) => ({
      event: current,
      field: contendersOf(await fieldOf(database, current), current.plannedFinal?.finalists),
    })));
    const isSettled = gamesUntilRest(field, event.settings.seats) === 0;
    if (event.plannedFinal && isSettled) await this.store.write(startPlannedFinal);
    else this.startGames();
  }

  private async save(games: readonly PlayedGame[]): Promise<void> {
    try {
      const ids = await this.store.write(async (database, event) => {
        const added: number[] = [];
        for (const game of games) added.push(await addLadderGame(database, event, game));
        await this.rater.refit(database, event, await fieldOf(database, event));
        return added;
      });
      games.forEach((game, index) => this.remember(itemAt(ids, index), game.replay));
    } catch (error) {
      this.rater.forget();
      throw error;
    }
  }

  private remember(gameId: number, replay: Replay | null): void {
    this.recentReplays.set(gameId, replay);
    const [oldest = gameId] = this.recentReplays.keys();
    if (this.recentReplays.size > MOST_REMEMBERED) this.recentReplays.delete(oldest);
  }

  private startGames(): void {
    const { known, runner, uncounted } = this;
    if (!known || this.isStopped) return;
    const { seats } = known.event.settings;
    while (this.running < runner.capacity && uncounted.size < MOST_UNSAVED) {
      const players = this.matchmaker.nextGame(this.withUncounted(known.field), seats);
      if (!players) return;
      void this.play(known.event, players);
    }
  }

  private withUncounted(field: readonly LadderEntry[]): LadderEntry[] {
    const games = new Map<string, number>();
    const keyOf = ({ id, version }: LadderEntry): string => `${id} ${version}`;
    for (const key of [...this.uncounted.keys()].flat().map(keyOf))
      games.set(key, (games.get(key) ?? 0) + 1);
    return field.map((one) => ({ ...one, evidence: one.evidence + (games.get(keyOf(one)) ?? 0) }));
  }

  private async play(event: StoredEvent, players: readonly LadderEntry[]): Promise<void> {
    this.running++;
    this.uncounted.set(players, null);
    const began = performance.now();
    try {
      const field = await this.store.read((database) =>
        Promise.all(
          players.map(async (one) => ({ ...one, bot: await playableBot(database, one) })),
        ),
      );
      const fixture = { bots: field.map((_, seat) => seat), board: 0 };
      const game = await playEventGame(this.runner, event, field, fixture, secretSeed());
      this.gameMs.unshift((performance.now() - began) / this.running);
      this.gameMs.splice(TIMED_GAMES);
      this.uncounted.set(players, game);
      this.catchingUp.ask();
    } catch (error) {
      if (this.isStopped) return;
      this.warn(`A ladder game failed: ${messageOf(error)}`);
      this.uncounted.delete(players);
      await new Promise((resume) => setTimeout(resume, PAUSE_AFTER_FAILURE_MS).unref());
    }
    this.running--;
    this.startGames();
  }
}

/** Nobody once the final has begun, so the standings that seeded it stay as they were. */
async function fieldOf(database: Database, event: StoredEvent): Promise<Participant[]> {
  return event.hasFinal ? [] : (await participantsOf(database, event)).filter(isPlaying);
}
