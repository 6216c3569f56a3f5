import { type PolledSource, recordedSource, Referee } from "../../../../arena/referee.ts";
import type { Answer } from "../../../../bot-api/answer.ts";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import { withTwistRecords } from "../../../../game/twists/twisted-setup.ts";
import type { Recording } from "../../../../replays/recording.ts";
import type { Replay } from "../../../../replays/replay.ts";
import { messageOf } from "../../../../util/errors.ts";
import type { Scene } from "../../../lib/board/scene.ts";
import { stillScene } from "../../../lib/board/still-scene.ts";
import { type LazyBot, lazyBot, lazyBotInstance } from "../../../lib/bots/lazy-bot.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import type { TwistMirror } from "../../../lib/twists/twist-mirror.ts";

/** What has been played of a game. */
export interface PlayedSoFar {
  readonly moves: readonly string[];
  /** The time played, up to the last person's death. */
  readonly durationMs: number;
  /** By seat: the time played when its person died. */
  readonly diedAtMs?: readonly (number | null)[];
}

/** All that it takes to start a game in the browser, or to go on with one. */
export interface MatchPlan {
  readonly setup: ResolvedSetup;
  readonly players: readonly PlayerSpec[];
  readonly unranked?: boolean;
  readonly daily?: string;
  readonly attempt?: string;
  /** The seat of a bot whose every answer is to be kept. */
  readonly keepsAnswersOf?: number;
  readonly past?: PlayedSoFar;
}

export function peopleSeatsOf({ players }: MatchPlan): number[] {
  return players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}

/** What happened to one snake over a whole game. */
interface Tally {
  readonly startScore: number;
  gained: number;
  /** The step on which it died, if it did. */
  diedOnTurn: number | null;
}

const NO_INPUT: PolledSource = { poll: () => null };

/** A game in the browser: its referee, its bots and its tallies. It has no clock and no input. */
export class Match {
  readonly plan: MatchPlan;
  readonly recording: Recording;
  readonly tallies: Tally[];
  readonly keptAnswers: (Answer | null)[] = [];
  /** Called when the last slow bot of a turn has answered, and when the twists' worker has. */
  onReady: (() => void) | null = null;
  /** Why a bot or a twist could not be run. No step is played then. */
  failure: string | null = null;
  private readonly referee: Referee;
  private readonly bots: LazyBot[] = [];
  private readonly mirror?: TwistMirror;
  private awaited: Promise<void> | null = null;
  private latestScene: Scene;

  /**
   * @param mirror It runs the twists from files. Without one they do nothing.
   * @param inputOf The source of a person's moves. Without one, their snake goes straight on.
   */
  constructor(
    plan: MatchPlan,
    mirror?: TwistMirror,
    inputOf: (seat: number) => PolledSource = () => NO_INPUT,
  ) {
    const { players, past, keepsAnswersOf = -1 } = plan;
    const setup = withTwistRecords(plan.setup, mirror?.records);
    const sources = players.map((player, seat) => {
      const { bot, recorded } = player;
      if (recorded) return recordedSource(recorded, seat);
      if (!bot) return inputOf(seat);
      const source = lazyBot(() => lazyBotInstance(player, bot, setup.seed, seat));
      this.bots.push(source);
      return source;
    });
    this.plan = plan;
    this.mirror = mirror;
    this.referee = new Referee(setup, sources, (answers) => {
      if (keepsAnswersOf >= 0) this.keptAnswers.push(answers[keepsAnswersOf] ?? null);
      for (const { type, snake, points = 0 } of game.events()) {
        const tally = this.tallies[snake];
        if (tally && points > 0) tally.gained += points;
        if (tally && type === "died") tally.diedOnTurn = game.turn;
      }
    });
    this.recording = this.referee.recording;
    const { game } = this.recording;
    const { snakes } = game.position();
    this.tallies = players.map((_, seat) => {
      // A latecomer has no snake yet. A twist can kill before the first step, which is then not survived.
      const { score = 0, alive = true } = snakes[seat] ?? {};
      return { startScore: score, gained: 0, diedOnTurn: alive ? null : game.turn + 1 };
    });
    this.referee.fastForward(past?.moves ?? []);
    this.latestScene = stillScene(game, setup);
  }

  get over(): boolean {
    return this.recording.game.over;
  }

  /** The present position, and the one before it if that was looked at too. */
  get scene(): Scene {
    const { game, setup } = this.recording;
    const { position } = this.latestScene;
    if (position.turn !== game.turn) {
      const previous = position.turn === game.turn - 1 ? position : null;
      this.latestScene = { ...stillScene(game, setup), previous };
    }
    return this.latestScene;
  }

  /** Asks the bots, if they have not been asked in this turn, and says whether all have answered. */
  botsAreReady(): boolean {
    return this.isDone(this.referee.ask());
  }

  /** Whether the next step can be played. With a mirror, asking makes that step's moves final. */
  canStep(): boolean {
    const { mirror, referee, recording } = this;
    return this.botsAreReady() && this.isDone(mirror?.ask(recording.game.turn, referee.fixMoves()));
  }

  /** Whether the next step's moves are final, though it has not been played. */
  get isCommitted(): boolean {
    return this.mirror?.hasAsked(this.recording.game.turn) === true;
  }

  private isDone(pending?: Promise<void> | null): boolean {
    if (pending && pending !== this.awaited) {
      this.awaited = pending;
      pending.then(
        () => this.onReady?.(),
        (error: unknown) => (this.failure = messageOf(error)),
      );
    }
    return !pending;
  }

  /** Plays a step, once it can be played. */
  step(): void {
    this.referee.step();
    if (this.over) this.release();
  }

  /** Plays steps with no clock, until the game ends, a worker is slow or the time is up. */
  stepFor(sliceMs: number): void {
    const deadline = performance.now() + sliceMs;
    while (!this.over && performance.now() < deadline && this.canStep()) this.step();
  }

  /** Gives up its workers. */
  release(): void {
    this.onReady = null;
    this.mirror?.release();
    for (const bot of this.bots.splice(0)) void bot.leave?.();
  }

  toReplay({ durationMs, diedAtMs = [] }: PlayedSoFar, date = new Date().toISOString()): Replay {
    const players = this.plan.players.map(({ name, bot }, seat) => {
      const ownMs = diedAtMs[seat] ?? durationMs;
      const kind = bot === undefined ? ("human" as const) : ("bot" as const);
      return { name, kind, durationMs: ownMs < durationMs ? ownMs : undefined };
    });
    return this.recording.toReplay({ ...this.plan, date, durationMs, players });
  }
}
