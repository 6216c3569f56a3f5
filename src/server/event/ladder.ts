import type { Runner } from "../../arena/job.ts";
import { Matchmaker } from "../../arena/matchmaker.ts";
import { messageOf } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { Random } from "../../engine/random.ts";
import { EVENT_LIMITS } from "../../protocol/event/limits.ts";
import type { Replay } from "../../replays/replay.ts";
import type { StoredEvent } from "./events.ts";
import { addLadderGame } from "./games.ts";
import { type Participant, participantsOf } from "./participants.ts";
import { type PlayedGame, playEventGame } from "./play.ts";
import { secretSeed } from "./secrets.ts";
import { isPlaying } from "./standings.ts";
import type { EventStore } from "./store.ts";
import { type Throttled, throttled } from "./throttled.ts";
import { playableBot } from "./versions.ts";

/** Results are saved in batches, as every write waits for the disk and holds up the pages. */
const SAVE_EVERY_MS = 250;
/** While results can't be saved, no more than these are played. */
const MOST_UNSAVED = 200;
const MOST_REMEMBERED = 1000;
const PAUSE_AFTER_FAILURE_MS = 5000;

/** Keeps the runner busy with games among the newest versions, until all of them rest. */
export class Ladder {
  /** In a small room, a game drops out of a participant's latest before they can click on it. */
  readonly recentReplays = new Map<number, Replay | null>();
  private readonly store: EventStore;
  private readonly runner: Runner;
  private readonly warn: (message: string) => void;
  private readonly matchmaker = new Matchmaker(
    EVENT_LIMITS.gamesBeforeRest,
    Random.fromSeed(secretSeed()),
  );
  private readonly catchingUp: Throttled;
  private known: { event: StoredEvent; field: Participant[] } | null = null;
  /** The players of each game that `known` does not count yet. */
  private readonly uncounted = new Map<readonly Participant[], PlayedGame | null>();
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

  private async catchUp(): Promise<void> {
    const finished = [...this.uncounted].flatMap(([players, game]) =>
      game ? { players, game } : [],
    );
    if (finished.length > 0) {
      const ids = await this.store.write(async (database, event) => {
        const added: number[] = [];
        for (const { game } of finished) added.push(await addLadderGame(database, event, game));
        return added;
      });
      finished.forEach(({ game }, index) => this.remember(itemAt(ids, index), game.replay));
    }
    this.known = null;
    for (const { players } of finished) this.uncounted.delete(players);
    this.known = await this.store.read(async (database, event) => ({
      event,
      field: event.hasFinal ? [] : (await participantsOf(database, event)).filter(isPlaying),
    }));
    this.startGames();
  }

  private remember(gameId: number, replay: Replay | null): void {
    this.recentReplays.set(gameId, replay);
    const [oldest = gameId] = this.recentReplays.keys();
    if (this.recentReplays.size > MOST_REMEMBERED) this.recentReplays.delete(oldest);
  }

  private startGames(): void {
    const { known, runner, uncounted } = this;
    if (!known || this.isStopped) return;
    const { seats, budget, options } = known.event.settings;
    const oneHardGame = budget * Number(options.maxTurns);
    while (this.running < runner.capacity && uncounted.size < MOST_UNSAVED) {
      const players = this.matchmaker.nextGame(this.withUncounted(known.field), seats, oneHardGame);
      if (!players) return;
      void this.play(known.event, players);
    }
  }

  private withUncounted(field: readonly Participant[]): Participant[] {
    const games = new Map<string, number>();
    const keyOf = ({ id, version }: Participant): string => `${id} ${version}`;
    for (const key of [...this.uncounted.keys()].flat().map(keyOf))
      games.set(key, (games.get(key) ?? 0) + 1);
    return field.map((one) => ({ ...one, games: one.games + (games.get(keyOf(one)) ?? 0) }));
  }

  private async play(event: StoredEvent, players: readonly Participant[]): Promise<void> {
    this.running++;
    this.uncounted.set(players, null);
    try {
      const field = await this.store.read((database) =>
        Promise.all(
          players.map(async (one) => ({ ...one, bot: await playableBot(database, one) })),
        ),
      );
      const fixture = { bots: field.map((_, seat) => seat), board: 0 };
      const game = await playEventGame(this.runner, event, field, fixture, secretSeed());
      for (const { id, work } of game.seats) this.matchmaker.charge(id, work);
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
