import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Direction, Snake } from "../../../../engine/types.ts";
import { isOut } from "../../../../game/is-out.ts";
import type { Replay } from "../../../../replays/replay.ts";
import { itemAt } from "../../../../util/lists.ts";
import type { Frame, Scene } from "../../../lib/board/scene.ts";
import { traitsOfSetup } from "../../../lib/board/still-scene.ts";
import { bestScore } from "../../../lib/game-view/best-score.ts";
import { TurnQueue } from "../../../lib/input/turn-queue.ts";
import { StepClock } from "../../../lib/playback/step-clock.ts";
import type { TwistMirror } from "../../../lib/twists/twist-mirror.ts";
import { Match, type MatchPlan, peopleSeatsOf, type PlayedSoFar } from "./match.ts";

/**
 * `waiting` is for a lone person's first direction, and `between-levels` for any key. `skipping`
 * plays the rest of a game of bots as fast as it can. `loading` is for twists, and `failed` for a
 * bot or a twist that can't be run.
 */
type Phase =
  | "loading"
  | "waiting"
  | "between-levels"
  | "countdown"
  | "running"
  | "paused"
  | "skipping"
  | "over"
  | "failed";

const COUNTDOWN_BEATS = 3;
const BEAT_MS = 600;
/** At most 20 extra steps a second. */
const PRESS_INTERVAL_MS = 50;
/** Someone who is mashing keys must still get to see that a new level has begun. */
const LEVEL_PAUSE_MS = 300;
/** Where the hint explains a new rule, a late turn or two must not take it away unread. */
const HINT_PAUSE_MS = 1200;
/** The share of a frame that skipping takes, so that the page stays alive. */
const SKIP_SLICE_MS = 12;

/**
 * The phases of a match that is played in real time. It wires together the match, a `StepClock` that
 * says when to step, and a `TurnQueue` for each person. Its time is what `frame` is given.
 */
export class Session {
  readonly match: Match;
  readonly phase: Signal<Phase>;
  readonly scene: Signal<Scene>;
  /** The number to show during a countdown. */
  readonly beat = signal(COUNTDOWN_BEATS);
  /** The finished game. */
  readonly replay = signal<Replay | null>(null);
  /** The best of the people's scores, or of the bots' where they play alone. */
  readonly score = computed(() => bestScore(this.scene.value.position, this.peopleSeats));
  /** The record on this game's leaderboard, or 0 if there is none to beat. */
  readonly scoreToBeat = signal(0);
  readonly isRecord = computed(() => {
    const record = this.scoreToBeat.value;
    return record > 0 && this.peopleSeats.length > 0 && this.score.value > record;
  });
  /** The seats that people have, in order. */
  readonly peopleSeats: readonly number[];
  /** Time spent playing, without pauses, and without watching once the last person has died. */
  playedMs: number;

  private readonly diedAtMs: (number | null)[];
  private readonly queues = new Map<number, TurnQueue>();
  private readonly clock = new StepClock();

  private inPhaseMs = 0;
  private lastPressMs = -Infinity;

  /** @param mirror It runs the twists from files. A session that is "loading" only stands in. */
  constructor(plan: MatchPlan, mirror?: TwistMirror | "loading") {
    const { mode, options } = plan.setup;
    this.match = new Match(plan, mirror === "loading" ? undefined : mirror, (seat) => {
      const ignoresReverse = mode.presentation.ignoresReverse(options);
      const queue = new TurnQueue(() => this.snakeIn(seat), ignoresReverse);
      this.queues.set(seat, queue);
      return queue;
    });
    this.scene = signal(this.match.scene);
    this.playedMs = plan.past?.durationMs ?? 0;
    this.diedAtMs = plan.players.map((_, seat) => plan.past?.diedAtMs?.[seat] ?? null);
    this.peopleSeats = peopleSeatsOf(plan);

    const people = this.peopleSeats.filter((seat) => !isOut(this.snakeIn(seat))).length;
    const waits = people === 1 && this.match.recording.moves[0] === "";
    this.phase = signal(people === 0 ? "running" : waits ? "waiting" : "countdown");
    if (mirror === "loading") this.enter(mirror);
    // A twist can end a game before its first step.
    else if (this.match.over) this.showStep();
    else if (people > 0 && this.hasHintToRead && this.hasJustLeftLevel)
      this.enter("between-levels");
  }

  get hasLivingPeople(): boolean {
    return this.peopleSeats.some((seat) => !isOut(this.snakeIn(seat)));
  }

  /** Whether the people's scores are final, though bots may play on. */
  get isSettled(): boolean {
    return this.match.over || (this.peopleSeats.length > 0 && !this.hasLivingPeople);
  }

  get past(): PlayedSoFar {
    const { moves } = this.match.recording;
    return { moves, durationMs: this.playedMs, diedAtMs: [...this.diedAtMs] };
  }

  /** Whether the level has twists. Its hint explains them, or their summaries stand in for one. */
  get hasHintToRead(): boolean {
    const level = this.match.plan.setup.levels[this.scene.peek().position.level?.index ?? -1];
    return level?.hasTwists === true;
  }

  private get hasJustLeftLevel(): boolean {
    return this.match.recording.game.events().some(({ type }) => type === "level-left");
  }

  private get levelPauseMs(): number {
    return this.hasHintToRead ? HINT_PAUSE_MS : LEVEL_PAUSE_MS;
  }

  /** False while a menu is over the game. */
  get takesSteering(): boolean {
    const phase = this.phase.peek();
    return phase !== "paused" && phase !== "over" && phase !== "failed";
  }

  /** A person's turn, and whether they could make one. `person` counts people, not seats. */
  steer(person: number, direction: Direction): boolean {
    const seat = this.peopleSeats[person] ?? -1;
    const queue = this.queues.get(seat);
    const phase = this.phase.peek();
    if (!queue || !this.takesSteering || !this.snakeIn(seat).alive) return false;
    if (phase === "between-levels" && this.inPhaseMs < this.levelPauseMs) return false;

    // A reverse is a mistake while the snake stands still, even where it would be fatal in play.
    const facesNoWay = queue.isCoiled && traitsOfSetup(this.match.plan.setup).mayReverse;
    if (phase === "running" || facesNoWay || !queue.isReverse(direction)) queue.add(direction);
    else if (phase === "waiting") return false;
    if (phase === "waiting" || phase === "between-levels") this.run();
    return true;
  }

  /** A fresh press of a key with no other job, of a direction key, or of the screen. */
  press(): void {
    const nowMs = performance.now();
    const phase = this.phase.peek();
    if (phase === "between-levels" && this.inPhaseMs >= this.levelPauseMs) {
      this.run();
    } else if (
      phase === "running" &&
      this.pressesMakeSteps &&
      nowMs - this.lastPressMs >= PRESS_INTERVAL_MS
    ) {
      this.stepNow();
    } else {
      return;
    }
    this.lastPressMs = nowMs;
  }

  get pressesMakeSteps(): boolean {
    return this.match.plan.setup.mode.presentation.stepsOnKey === true && this.hasLivingPeople;
  }

  pause(): void {
    const phase = this.phase.peek();
    if (phase === "running" || phase === "countdown") this.enter("paused");
  }

  resume(): void {
    if (this.phase.peek() === "paused") this.enter(this.hasLivingPeople ? "countdown" : "running");
  }

  skipToResult(): void {
    if (this.phase.peek() !== "running" || this.hasLivingPeople) return;
    this.enter("skipping");
    // Bots on another thread answer between frames, and must not be held to one step for each.
    this.match.onReady = (): void => this.match.stepFor(SKIP_SLICE_MS);
  }

  /** Moves the game on to a moment, and says what to draw. */
  frame(nowMs: number): Frame {
    batch(() => this.pass(this.clock.beginFrame(nowMs)));
    return {
      scene: this.scene.peek(),
      progress: this.clock.progress,
      intents: this.match.plan.players.map((_, seat) => this.queues.get(seat)?.next ?? null),
    };
  }

  private pass(frameMs: number): void {
    const phase = this.phase.peek();
    this.inPhaseMs += frameMs;
    if (this.match.failure !== null) {
      this.phase.value = "failed";
    } else if (phase === "countdown") {
      const beatsLeft = COUNTDOWN_BEATS - Math.floor(this.inPhaseMs / BEAT_MS);
      if (beatsLeft > 0) this.beat.value = beatsLeft;
      else this.enter("running");
    } else if (phase === "skipping") {
      this.match.stepFor(SKIP_SLICE_MS);
      this.clock.beginStepNow(0);
      this.showStep();
    } else if (phase === "paused") {
      // Or the turn that is chosen during the countdown would come a step late.
      if (this.match.isCommitted) this.stepNow();
    } else {
      // The last glide finishes even when no step follows it.
      this.clock.pass(frameMs);
      if (phase === "running" && !this.isSettled) this.playedMs += frameMs;
      while (this.phase.peek() === "running" && this.clock.isDue && this.match.canStep()) {
        this.clock.beginDueStep(this.scene.peek().position.tickMs);
        this.step();
      }
      if (this.match.over || phase === "loading") return;
      // Asking now lets a slow bot think during the glide. The twists' worker gets its last frame.
      if (this.phase.peek() === "running" && this.clock.isDueWithin(frameMs)) this.match.canStep();
      else this.match.botsAreReady();
    }
  }

  private run(): void {
    this.enter("running");
    this.stepNow();
  }

  private stepNow(): void {
    if (!this.match.botsAreReady()) return;
    // A step that waits for the twists' worker is due, and so the next frame plays it.
    const canStep = this.match.canStep();
    this.clock.beginStepNow(canStep ? this.scene.peek().position.tickMs : 0);
    if (canStep) this.step();
  }

  private step(): void {
    this.match.step();
    this.showStep();
  }

  private showStep(): void {
    const { scene } = this.match;
    for (const [seat, queue] of this.queues) {
      const snake = itemAt(scene.position.snakes, seat);
      if (!snake.alive) queue.clear();
      if (isOut(snake)) this.diedAtMs[seat] ??= this.playedMs;
    }
    this.scene.value = scene;
    if (this.match.plan.setup.twists)
      for (const queue of this.queues.values()) queue.clearIfOverruled();
    if (this.match.over) {
      this.match.release();
      this.replay.value = this.match.toReplay(this.past);
      this.enter("over");
    } else if (this.hasLivingPeople && this.hasJustLeftLevel) {
      for (const queue of this.queues.values()) queue.clear();
      this.enter("between-levels");
    }
  }

  private enter(phase: Phase): void {
    this.inPhaseMs = 0;
    this.clock.resetFrames();
    // In this order, or a countdown that is cut short would be seen to start again.
    this.phase.value = phase;
    this.beat.value = COUNTDOWN_BEATS;
  }

  private snakeIn(seat: number): Snake {
    return itemAt(this.scene.peek().position.snakes, seat);
  }
}
