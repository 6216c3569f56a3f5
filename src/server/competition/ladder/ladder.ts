import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Runner } from "../../../arena/job.ts";
import { gamesStillNeeded, Matchmaker } from "../../../arena/ladder/matchmaker.ts";
import { Random } from "../../../engine/random.ts";
import { type Throttled, throttled } from "../../../platform/throttled.ts";
import type { Replay } from "../../../replays/replay.ts";
import { messageOf } from "../../../util/errors.ts";
import { itemAt } from "../../../util/lists.ts";
import { competitorsOf } from "../db/bot-versions.ts";
import type { StoredCompetition, Transaction } from "../db/competitions.ts";
import { addLadderGame } from "../db/games.ts";
import { type ParticipantRow, participantsOf } from "../db/participants.ts";
import type { CompetitionStore } from "../db/store.ts";
import { addTwistFailure } from "../db/twist-trouble.ts";
import { startPlannedFinal } from "../final/start-final.ts";
import { type CompetitionGame, playCompetitionGame } from "../play-game.ts";
import { secretSeed } from "../../secrets.ts";
import { TwistProblemError } from "../twists/twist-failure.ts";
import { FailureStreaks } from "./failure-streaks.ts";
import { SkillFitter } from "./skill-fitter.ts";
import { contendersOf, isPlaying, type LadderEntry } from "./standings.ts";

/** Results are saved in batches, as every write waits for the disk and holds up the pages. */
const SAVE_EVERY_MS = 250;
/** While results can't be saved, no more than these are played. */
const MAX_UNSAVED = 200;
const MAX_RECENT_REPLAYS = 1000;
/** Of all the recent replays, as JSON. Only those with twists from files come near it. */
const MAX_RECENT_CHARACTERS = 32_000_000;
/** The pace is the mean of so many of the latest games. */
const TIMED_GAMES = 50;
const PAUSE_AFTER_FAILURE_MS = 5000;

/** Keeps the runner busy with games among the newest versions, until each has played enough. */
export class Ladder {
  /** With few participants, a game drops out of a participant's latest before they can click on it. */
  readonly recentReplays = new LRUCache<number, Replay>({
    max: MAX_RECENT_REPLAYS,
    maxSize: MAX_RECENT_CHARACTERS,
    sizeCalculation: (replay) => JSON.stringify(replay).length,
  });
  readonly failures = new FailureStreaks();
  private readonly store: CompetitionStore;
  private readonly runner: Runner;
  private readonly warn: (message: string) => void;
  private readonly matchmaker = new Matchmaker(Random.fromSeed(secretSeed()));
  private readonly fitter = new SkillFitter();
  /** Each game's time, divided by the number that ran beside it. */
  private readonly gameMs: number[] = [];
  private readonly syncTask: Throttled;
  private known: { competition: StoredCompetition; competitors: LadderEntry[] } | null = null;
  /** Games under way (null) or not yet saved, by their players. `known` does not count them. */
  private readonly uncounted = new Map<readonly LadderEntry[], CompetitionGame | null>();
  private running = 0;
  private isStopped = false;

  constructor(store: CompetitionStore, runner: Runner, warn: (message: string) => void) {
    this.store = store;
    this.runner = runner;
    this.warn = warn;
    // The store has reported the error, and the results are retried.
    this.syncTask = throttled(
      SAVE_EVERY_MS,
      () => this.sync(),
      () => this.syncTask.trigger(),
    );
    store.onChange(() => this.syncTask.trigger());
    this.syncTask.trigger();
  }

  stop(): void {
    this.isStopped = true;
    this.syncTask.stop();
  }

  /** Null until a game has been timed. */
  get msPerGame(): number | null {
    const { gameMs } = this;
    return gameMs.length > 0 ? gameMs.reduce((sum, ms) => sum + ms) / gameMs.length : null;
  }

  private async sync(): Promise<void> {
    const finished = [...this.uncounted].flatMap(([players, game]) =>
      game ? { players, game } : [],
    );
    const isOutdated = async (tx: Transaction): Promise<boolean> =>
      this.fitter.isOutdated(tx, await activeParticipants(tx));
    if (finished.length > 0 || (await this.store.read(isOutdated)))
      await this.save(finished.map(({ game }) => game));
    this.known = null;
    for (const { players } of finished) this.uncounted.delete(players);
    this.known = await this.store.read(async (tx) => {
      const { competition } = tx;
      const finalists = competition.plannedFinal?.finalists;
      return { competition, competitors: contendersOf(await activeParticipants(tx), finalists) };
    });
    const { competition, competitors } = this.known;
    const isSettled =
      gamesStillNeeded(
        this.failures.applyTo(competition, competitors),
        competition.settings.seats,
      ) === 0;
    if (competition.plannedFinal && isSettled) await this.store.write(startPlannedFinal);
    else this.startGames();
  }

  private async save(games: readonly CompetitionGame[]): Promise<void> {
    try {
      const ids = await this.store.write(async (tx) => {
        const added: number[] = [];
        for (const game of games) added.push(await addLadderGame(tx, game));
        await this.fitter.refit(tx, await activeParticipants(tx));
        return added;
      });
      games.forEach(({ replay }, index) => {
        if (replay) this.recentReplays.set(itemAt(ids, index), replay);
      });
    } catch (error) {
      this.fitter.forget();
      throw error;
    }
  }

  private startGames(): void {
    const { known, runner, uncounted } = this;
    if (!known || this.isStopped) return;
    const { seats } = known.competition.settings;
    while (this.running < runner.capacity && uncounted.size < MAX_UNSAVED) {
      const competitors = this.failures.applyTo(known.competition, known.competitors);
      const players = this.matchmaker.nextGame(this.withUncounted(competitors), seats);
      if (!players) return;
      void this.play(known.competition, players);
    }
  }

  private withUncounted(competitors: readonly LadderEntry[]): LadderEntry[] {
    const games = new Map<string, number>();
    const keyOf = ({ id, version }: LadderEntry): string => `${id} ${version}`;
    for (const key of [...this.uncounted.keys()].flat().map(keyOf))
      games.set(key, (games.get(key) ?? 0) + 1);
    return competitors.map((one) => ({
      ...one,
      evidence: one.evidence + (games.get(keyOf(one)) ?? 0),
    }));
  }

  private async play(
    competition: StoredCompetition,
    players: readonly LadderEntry[],
  ): Promise<void> {
    this.running++;
    this.uncounted.set(players, null);
    const began = performance.now();
    try {
      const game = await this.playUnlessTwistFails(competition, players);
      this.gameMs.unshift((performance.now() - began) / this.running);
      this.gameMs.splice(TIMED_GAMES);
      if (game) this.uncounted.set(players, game);
      else this.uncounted.delete(players);
      this.syncTask.trigger();
    } catch (error) {
      if (this.isStopped) return;
      this.warn(`A ladder game failed: ${messageOf(error)}`);
      this.uncounted.delete(players);
      await sleep(PAUSE_AFTER_FAILURE_MS, null, { ref: false });
    }
    this.running--;
    this.startGames();
  }

  /** Null if one does. The organiser is then told, and nothing else is kept of the game. */
  private async playUnlessTwistFails(
    competition: StoredCompetition,
    players: readonly LadderEntry[],
  ): Promise<CompetitionGame | null> {
    const { store, runner, failures } = this;
    const competitors = await store.read((tx) => competitorsOf(tx, players));
    const scheduledGame = { bots: competitors.map((_, seat) => seat), board: 0 };
    try {
      const seed = secretSeed();
      const game = await playCompetitionGame(runner, competition, competitors, scheduledGame, seed);
      failures.record(competition, players, false);
      return game;
    } catch (error) {
      if (!(error instanceof TwistProblemError)) throw error;
      failures.record(competition, players, true);
      await store.write((tx) => addTwistFailure(tx, competition, error.problem, "ladder"));
      return null;
    }
  }
}

/** Nobody once the final has begun, so the standings that seeded it stay as they were. */
async function activeParticipants(tx: Transaction): Promise<ParticipantRow[]> {
  return tx.competition.hasFinal ? [] : (await participantsOf(tx)).filter(isPlaying);
}
