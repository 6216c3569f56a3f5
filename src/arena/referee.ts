/** The one turn loop: ask each seat's source for a move, step, record. It has no clock and no I/O. */
import type { Answer } from "../bot-api/answer.ts";
import type { Direction, Turn } from "../engine/types.ts";
import { countSeats, type ResolvedSetup } from "../game/resolved-setup.ts";
import { Recording } from "../replays/recording.ts";
import { movesAt, stepsIn } from "../replays/replay.ts";

/** A bot. It is shown each turn, and the step waits for its answer. */
export interface AskedSource {
  answer(turn: Turn): Answer | Promise<Answer>;
}

/** Keys, a replay or a remote player. It is read as the step is made, and never waited for. */
export interface PolledSource {
  poll(step: number): Direction | null;
}

export type MoveSource = AskedSource | PolledSource;

/** By seat. It is null where the snake is dead or the source is polled. */
export type Answers = readonly (Answer | null)[];

export interface RunOptions {
  /** Whether each bot is asked only once the one before it has answered. */
  readonly isSequential?: boolean;
  /** Stops the run after so many steps, if the game is not over by then. */
  readonly maxSteps?: number;
  /** The next step waits for it. */
  readonly afterStep?: () => Promise<void>;
}

/** One seat of a recorded game. */
export function recordedSource(moves: readonly string[], seat: number): PolledSource {
  return { poll: (step) => movesAt(moves, step)[seat] ?? null };
}

/** The authority over one game. `run` plays it at full speed; a clock calls `ask` and `step`. */
export class Referee {
  readonly recording: Recording;
  private readonly sources: readonly MoveSource[];
  private readonly onStep?: (answers: Answers) => void;
  private steps = 0;
  private answers: Answers | null = null;
  private moves: readonly (Direction | null)[] | null = null;
  private pending: Promise<void> | null = null;

  /** @param sources By seat. A live game adds one for each latecomer. */
  constructor(
    setup: ResolvedSetup,
    sources: readonly MoveSource[],
    onStep?: (answers: Answers) => void,
  ) {
    if (sources.length !== countSeats(setup)) {
      throw new RangeError(`A game for ${countSeats(setup)} was given ${sources.length} seats.`);
    }
    this.recording = new Recording(setup);
    this.sources = sources;
    this.onStep = onStep;
  }

  /** Takes up a game that was interrupted. Its sources are not asked about these steps. */
  fastForward(moves: readonly string[]): void {
    while (this.steps < stepsIn(moves)) this.record(movesAt(moves, this.steps), []);
  }

  /**
   * Asks all bots at once, unless they have been asked for this step already.
   * @returns Null if all have answered, since a promise costs more than a quick bot's move.
   */
  ask(): Promise<void> | null {
    if (this.answers || this.pending) return this.pending;
    const asked = this.sources.map((source, seat) => this.askSeat(source, seat));
    if (asked.every(isReady)) {
      this.answers = asked;
    } else {
      this.pending = Promise.all(asked.map(async (answer) => answer)).then((answers) => {
        this.answers = answers;
        this.pending = null;
      });
    }
    return this.pending;
  }

  /** The next step's moves, which are final from now on. Call it once `ask` has every answer. */
  fixMoves(): readonly (Direction | null)[] {
    const { answers, recording, steps } = this;
    if (!answers) throw new Error("A step needs every bot's answer.");
    return (this.moves ??= this.sources.map((source, seat) =>
      "poll" in source && recording.game.isAlive(seat)
        ? source.poll(steps)
        : (answers[seat]?.move ?? null),
    ));
  }

  /** Call it once `ask` has every answer. */
  step(): void {
    this.record(this.fixMoves(), this.answers ?? []);
  }

  async run({ isSequential, maxSteps = Infinity, afterStep }: RunOptions = {}): Promise<void> {
    while (!this.recording.game.over && this.steps < maxSteps) {
      const pending = isSequential ? this.askInOrder() : this.ask();
      if (pending) await pending;
      this.step();
      if (afterStep) await afterStep();
    }
  }

  private async askInOrder(): Promise<void> {
    const answers = [];
    for (const [seat, source] of this.sources.entries()) {
      answers.push(await this.askSeat(source, seat));
    }
    this.answers = answers;
  }

  private askSeat(source: MoveSource, seat: number): Answer | Promise<Answer> | null {
    const { game } = this.recording;
    return "answer" in source && game.isAlive(seat) ? source.answer(game.observe(seat)) : null;
  }

  private record(moves: readonly (Direction | null)[], answers: Answers): void {
    this.recording.step(moves);
    this.steps++;
    this.answers = this.moves = null;
    this.onStep?.(answers);
  }
}

function isReady(answer: Answer | Promise<Answer> | null): answer is Answer | null {
  return answer === null || "move" in answer;
}
