import type { BotInstance } from "../../arena/bot-instance.ts";
import type { Answer } from "../../bot-api/answer.ts";
import { messageOf } from "../../util/errors.ts";
import type { Direction } from "../../engine/types.ts";
import type { ResolvedSetup } from "../../game/setup.ts";
import { Recording } from "../../replays/recording.ts";
import { movesAt, type Replay, stepsIn } from "../../replays/replay.ts";
import type { Scene } from "../board/scene.ts";
import { stillScene } from "./scenes.ts";
import { type Participant, seatFor } from "./seats.ts";
import { addToTallies, type Tally } from "./tally.ts";

/** What has been played of a game. */
export interface Past {
  readonly moves: readonly string[];
  /** The time played, up to the last person's death. */
  readonly durationMs: number;
  /** By seat: the time played when its person died. */
  readonly diedAtMs?: readonly (number | null)[];
}

/** All that it takes to start a game in the browser, or to go on with one. */
export interface MatchPlan {
  readonly setup: ResolvedSetup;
  readonly participants: readonly Participant[];
  readonly unranked?: boolean;
  readonly daily?: string;
  readonly attempt?: string;
  /** The seat of a bot whose every answer is to be kept. */
  readonly keepsAnswersOf?: number;
  readonly past?: Past;
}

export function peopleSeatsOf({ participants }: MatchPlan): number[] {
  return participants.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
}

/** A recorded game and its bots. It knows nothing of time or of keys. */
export class Match {
  readonly plan: MatchPlan;
  readonly recording: Recording;
  readonly tallies: Tally[];
  readonly keptAnswers: Answer[] = [];
  /** They sit down when first asked, since many a match is made only to be looked at. */
  private bots: (BotInstance | null)[] | null = null;
  /** By seat. A bot that is still thinking has none. */
  private answers: (Answer | undefined)[] | null = null;
  private latestScene: Scene;
  /** Called when the last slow bot of a turn has answered. */
  onReady: (() => void) | null = null;
  /** Why a bot can't take its seat. The bots are then never ready, and no step is played. */
  failure: string | null = null;

  constructor(plan: MatchPlan) {
    const { setup, participants, past } = plan;
    this.plan = plan;
    this.recording = new Recording(setup);
    this.tallies = this.recording.game
      .position()
      .snakes.slice(0, participants.length)
      .map(({ score }) => ({ startScore: score, gained: 0, diedOnTurn: null }));
    for (let step = 0, steps = stepsIn(past?.moves ?? []); step < steps; step++) {
      this.record(movesAt(past?.moves ?? [], step));
    }
    this.latestScene = stillScene(this.recording.game, setup);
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
    this.answers ??= this.askBots();
    return !this.answers.includes(undefined);
  }

  /** Plays a step, once the bots are ready. */
  step(personsMove: (seat: number) => Direction | null): void {
    const { participants, keepsAnswersOf = -1 } = this.plan;
    const answers = this.answers ?? [];
    const kept = answers[keepsAnswersOf];
    if (kept && this.recording.game.isAlive(keepsAnswersOf)) this.keptAnswers.push(kept);
    this.record(
      participants.map(({ bot }, seat) =>
        bot ? (answers[seat]?.move ?? null) : personsMove(seat),
      ),
    );
    this.answers = null;
    if (this.over) this.dismissBots();
  }

  dismissBots(): void {
    this.onReady = null;
    for (const bot of this.bots?.splice(0) ?? []) void bot?.leave?.();
  }

  toReplay({ durationMs, diedAtMs = [] }: Past, date = new Date().toISOString()): Replay {
    const players = this.plan.participants.map(({ name, bot }, seat) => {
      const ownMs = diedAtMs[seat] ?? durationMs;
      const kind = bot === undefined ? ("human" as const) : ("bot" as const);
      return { name, kind, durationMs: ownMs < durationMs ? ownMs : undefined };
    });
    return this.recording.toReplay({ ...this.plan, date, durationMs, players });
  }

  private record(moves: readonly (Direction | null)[]): void {
    const { game } = this.recording;
    this.recording.step(moves);
    addToTallies(this.tallies, game.events(), game.turn);
  }

  private askBots(): (Answer | undefined)[] {
    const { game, setup } = this.recording;
    this.bots ??= this.plan.participants.map((one, seat) => seatFor(one, setup.seed, seat));
    const answers = this.bots.map((bot, seat) => {
      const answer = bot && game.isAlive(seat) ? bot.answer(game.observe(seat)) : { move: null };
      if (!(answer instanceof Promise)) return answer;
      answer.then(
        (late) => {
          answers[seat] = late;
          if (!answers.includes(undefined)) this.onReady?.();
        },
        (error: unknown) => (this.failure ??= messageOf(error)),
      );
      return undefined;
    });
    return answers;
  }
}
