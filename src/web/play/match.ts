import { seatBuiltInBot } from "../../arena/built-in-seat.ts";
import type { Seat } from "../../arena/seat.ts";
import type { Answer } from "../../bot-api/answer.ts";
import type { Direction } from "../../engine/vocabulary.ts";
import type { ResolvedSetup } from "../../game/setup.ts";
import { Recording } from "../../replays/recording.ts";
import { movesAt, type Replay, stepsIn } from "../../replays/replay.ts";
import type { Scene } from "../board/scene.ts";
import { stillScene } from "./scenes.ts";
import { addToTallies, type Tally } from "./tally.ts";

/** Who has a seat: a person, or the built-in bot named by `bot`. */
export interface Participant {
  readonly name: string;
  readonly bot?: string;
}

/** All that it takes to start a game in the browser, or to go on with one. */
export interface MatchPlan {
  readonly setup: ResolvedSetup;
  readonly participants: readonly Participant[];
  readonly unranked?: boolean;
  readonly daily?: string;
  /** What has been played already. */
  readonly past?: { readonly moves: readonly string[]; readonly durationMs: number };
}

/** A recorded game and its bots. It knows nothing of time or of keys. */
export class Match {
  readonly plan: MatchPlan;
  readonly recording: Recording;
  readonly tallies: Tally[];
  private readonly bots: (Seat | null)[];
  /** By seat. A bot that is still thinking has none. */
  private answers: (Answer | undefined)[] | null = null;
  private latestScene: Scene;

  constructor(plan: MatchPlan) {
    const { setup, participants, past } = plan;
    this.plan = plan;
    this.recording = new Recording(setup);
    this.tallies = participants.map(() => ({ gained: 0, lost: 0, diedOnTurn: null }));
    this.bots = participants.map(({ bot }, seat) =>
      bot === undefined ? null : seatBuiltInBot(bot, setup.seed, seat),
    );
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
    const answers = this.answers ?? [];
    this.record(
      this.bots.map((bot, seat) => (bot ? (answers[seat]?.move ?? null) : personsMove(seat))),
    );
    this.answers = null;
  }

  toReplay(durationMs: number): Replay {
    const { participants, unranked, daily } = this.plan;
    const players = participants.map(({ name, bot }) => ({
      name,
      kind: bot === undefined ? ("human" as const) : ("bot" as const),
    }));
    const date = new Date().toISOString();
    return this.recording.toReplay({ date, durationMs, players, unranked, daily });
  }

  private record(moves: readonly (Direction | null)[]): void {
    const { game } = this.recording;
    this.recording.step(moves);
    addToTallies(this.tallies, game.events(), game.turn);
  }

  private askBots(): (Answer | undefined)[] {
    const { game } = this.recording;
    const answers = this.bots.map((bot, seat) => {
      const answer = bot && game.isAlive(seat) ? bot.answer(game.observe(seat)) : { move: null };
      if (!(answer instanceof Promise)) return answer;
      void answer.then((late) => (answers[seat] = late));
      return undefined;
    });
    return answers;
  }
}
