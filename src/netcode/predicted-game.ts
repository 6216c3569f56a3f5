/**
 * Client-side prediction. A page shows each step so early that a turn which is made just before it
 * still reaches the server in time. Whatever the server then says, the page plays on from that.
 */
import { opposite } from "../engine/directions.ts";
import type { Direction, GameEvent, Position } from "../engine/types.ts";
import type { RunningGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import type {
  GameMessage,
  Input,
  IntentsMessage,
  StepMessage,
} from "../protocol/rooms/messages.ts";
import { itemAt } from "../util/lists.ts";
import { cautiousMove } from "./cautious-move.ts";
import { checksumOf } from "./checksum.ts";
import { MAX_PREDICTED_STEPS, stepMsAfter } from "./pace.ts";
import { movesOfLetters, Replica } from "./replica.ts";

/** As at a keyboard of one's own, two quick turns both count. */
const MAX_WAITING_TURNS = 2;

/** One step, as the server played it or as the page expects it to. */
export interface ShownStep {
  readonly position: Position;
  /** Null at the start, and after the page has caught up. */
  readonly previous: Position | null;
  readonly events: readonly GameEvent[];
  /** By the server's clock: when it began, and when the next one does. */
  readonly startAt: number;
  readonly dueAt: number;
}

export class PredictedGame {
  readonly id: number;
  readonly seat: number | null;
  /** By seat. */
  readonly names: string[];
  /** The last step that the server has played. */
  confirmed: ShownStep;
  /** The step for the screen. It is a new object only when there is something new to draw. */
  shown: ShownStep;
  /** Whether its game differs from the server's, and so needs the whole of that again. */
  hasDrifted: boolean;
  /** The page's turns that the server has not played yet. */
  pending: Input[];
  private readonly replica: Replica;
  private sequence: number;
  private intents: IntentsMessage | null = null;
  private isStale = false;

  /** @param before What the page had of this game, if it has reconnected or drifted. */
  constructor(message: GameMessage, before?: PredictedGame) {
    const { you, dueAt } = message;
    this.id = message.game;
    this.seat = you?.seat ?? null;
    this.names = [...message.names];
    this.replica = new Replica(message);
    const position = this.replica.game.position();
    const startAt = dueAt - stepMsAfter(position);
    this.shown = this.confirmed = { position, previous: null, events: [], startAt, dueAt };
    this.hasDrifted = checksumOf(position) !== message.checksum;
    this.pending = before?.pending.filter(({ sequence }) => sequence > (you?.played ?? 0)) ?? [];
    this.sequence = Math.max(before?.sequence ?? 0, you?.received ?? 0);
  }

  get setup(): ResolvedSetup {
    return this.replica.setup;
  }

  /** For looking at. */
  get confirmedGame(): Omit<RunningGame, "step"> {
    return this.replica.game;
  }

  /** The page's turn that waits for the next step on the screen. */
  get nextTurn(): Direction | null {
    return this.waitingInputs()[0]?.move ?? null;
  }

  confirm(step: StepMessage): void {
    const { replica, confirmed } = this;
    if (this.hasDrifted) return;
    replica.step(step);
    const position = replica.game.position();
    this.hasDrifted = position.turn !== step.turn || checksumOf(position) !== step.checksum;
    if (this.hasDrifted) return;

    const { dueAt } = step;
    const startAt = dueAt - stepMsAfter(confirmed.position);
    const events = replica.game.events();
    this.confirmed = { position, previous: confirmed.position, events, startAt, dueAt };
    this.names.push(...(step.latecomers ?? []));
    const played = step.played?.find(([seat]) => seat === this.seat)?.[1] ?? 0;
    this.pending = this.pending.filter(({ sequence }) => sequence > played);
    this.isStale = true;
  }

  expect(intents: IntentsMessage): void {
    this.intents = intents;
    this.isStale = true;
  }

  /** A turn for the next free step on the screen. Null if it would do nothing. */
  steer(move: Direction): Input | null {
    const { position } = this.shown;
    const snake = position.snakes[this.seat ?? -1];
    const waiting = this.waitingInputs();
    if (!snake?.alive || position.over || waiting.length >= MAX_WAITING_TURNS) return null;
    const heading = waiting.at(-1)?.move ?? snake.heading;
    const { mode, options } = this.setup;
    // A reverse is a mistake while the snake stands still, even where it would be fatal in play.
    const ignoresReverse = position.turn === 0 || mode.presentation.ignoresReverse(options);
    const isReverse = snake.body.length > 1 && move === opposite(heading);
    if (move === heading || (isReverse && ignoresReverse)) return null;

    const input = { sequence: ++this.sequence, turn: position.turn + 1 + waiting.length, move };
    this.pending.push(input);
    return input;
  }

  /** @param arrivalAt When a message that is sent now will be at the server, by its clock. */
  advance(arrivalAt: number): void {
    const { shown, confirmed } = this;
    const hasNext = shown.dueAt <= arrivalAt && !shown.position.over;
    const lastTurn = confirmed.position.turn + MAX_PREDICTED_STEPS;
    if (this.hasDrifted || (!this.isStale && !(hasNext && shown.position.turn < lastTurn))) return;
    this.isStale = false;

    const game = this.replica.game.clone();
    const inputs = [...this.pending];
    let step = confirmed;
    // The screen never goes back a step, even if the clock's estimate does.
    const isWanted = (): boolean => game.turn < shown.position.turn || step.dueAt <= arrivalAt;
    while (!game.over && game.turn < lastTurn && isWanted()) {
      const previous = step.position;
      game.step(this.expectedMoves(game, previous, inputs));
      const [startAt, dueAt] = [step.dueAt, step.dueAt + stepMsAfter(previous)];
      step = { position: game.position(), previous, events: game.events(), startAt, dueAt };
    }
    // The last position is the server's own, down to what no checksum covers.
    const isSame =
      !confirmed.position.over && checksumOf(step.position) === checksumOf(shown.position);
    if (!isSame || step.dueAt !== shown.dueAt) this.shown = step;
  }

  /** Takes from `inputs` as the server's queue will. */
  private expectedMoves(
    game: RunningGame,
    position: Position,
    inputs: Input[],
  ): (Direction | null)[] {
    const turn = position.turn + 1;
    const known = this.intents?.turn === turn ? movesOfLetters(this.intents.moves) : [];
    return this.names.map((_, seat) => {
      const { heading } = itemAt(position.snakes, seat);
      if (seat !== this.seat) return known[seat] ?? cautiousMove(game, seat, heading);
      return (inputs[0] && inputs[0].turn <= turn ? inputs.shift()?.move : null) ?? heading;
    });
  }

  /** Those that no step on the screen has played. */
  private waitingInputs(): Input[] {
    let turn = this.confirmed.position.turn;
    return this.pending.filter((input) => {
      turn = Math.max(turn + 1, input.turn);
      return turn > this.shown.position.turn;
    });
  }
}
