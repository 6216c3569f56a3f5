/** The authority over a room's game. It reads no clock and does no I/O: its owner says when to step. */
import { type PolledSource, Referee } from "../arena/referee.ts";
import { type Direction, MAX_SNAKES, type Position } from "../engine/types.ts";
import { isOut } from "../game/is-out.ts";
import { type ResolvedSetup, storeSetup } from "../game/resolved-setup.ts";
import type { TwistRecord } from "../game/twists/twist-program.ts";
import { withTwistRecords } from "../game/twists/twisted-setup.ts";
import type {
  GameMessage,
  Input,
  IntentsMessage,
  StepMessage,
} from "../protocol/rooms/messages.ts";
import { type Recording, withoutLogs } from "../replays/recording.ts";
import { letterOf, type Replay } from "../replays/replay.ts";
import { itemAt } from "../util/lists.ts";
import { cautiousMove } from "./cautious-move.ts";
import { checksumOf } from "./checksum.ts";
import { InputQueue } from "./input-queue.ts";
import { stepMsAfter } from "./pace.ts";

export interface Entrant {
  readonly name: string;
  readonly isPerson: boolean;
}

interface Seat extends Entrant {
  readonly inputs: InputQueue;
  /** The game's time when the seat was first in play, and when it was out for good. */
  readonly joinedMs: number;
  outMs?: number;
}

type Moves = readonly (Direction | null)[];

/** All of a step but what twists from files do in it. */
export interface FixedStep {
  readonly moves: Moves;
  readonly latecomers: readonly string[];
}

export class ServerGame {
  readonly id: number;
  /** When the next step is to be played. */
  dueAt = 0;
  position: Position;
  private readonly referee: Referee;
  private readonly seats: Seat[] = [];
  private readonly sources: PolledSource[] = [];
  private readonly latecomers: number[] = [];
  private readonly twistRecords: TwistRecord[];
  private readonly isAway: (seat: number) => boolean;
  private joining: string[] = [];
  private botMoves: Moves = [];
  private played: NonNullable<StepMessage["played"]> = [];
  private fixed: FixedStep | null = null;

  /**
   * @param opening What the twists from files did before the first step.
   * @param isAway Whether a person can't see the game, so that their snake needs steering for them.
   */
  constructor(
    id: number,
    setup: ResolvedSetup,
    entrants: readonly Entrant[],
    opening: readonly TwistRecord[],
    isAway: (seat: number) => boolean,
  ) {
    this.id = id;
    this.isAway = isAway;
    this.twistRecords = withoutLogs(opening);
    for (const entrant of entrants) this.addSeat(entrant, 0);
    const live = withTwistRecords({ ...setup, latecomers: this.latecomers }, this.twistRecords);
    this.referee = new Referee(live, this.sources);
    this.position = this.recording.game.position();
  }

  get recording(): Recording {
    return this.referee.recording;
  }

  get hasRoomForLatecomer(): boolean {
    const seats = this.seats.length + this.joining.length;
    return this.recording.setup.mode.takesLatecomers === true && seats < MAX_SNAKES;
  }

  /** Whether people have played, and only bots are left. */
  get isLeftToBots(): boolean {
    const people = this.seats.filter(({ isPerson }) => isPerson);
    return people.length > 0 && people.every(({ outMs }) => outMs !== undefined);
  }

  /** A person takes the next seat, in the next step whose moves are not fixed. */
  admit(name: string): void {
    this.joining.push(name);
  }

  receive(seat: number, input: Input): void {
    this.seats[seat]?.inputs.add(input, this.position.turn);
  }

  /** Answers for any other turn than the present one have come too late. */
  receiveBotMoves(turn: number, moves: Moves): void {
    if (turn === this.position.turn) this.botMoves = moves;
  }

  intents(): IntentsMessage {
    const turn = this.position.turn + 1;
    const known = this.seats.map(
      ({ inputs }, seat) => inputs.peek(turn)?.move ?? this.botMoves[seat] ?? null,
    );
    return { type: "intents", turn, moves: known.map(letterOf).join("") };
  }

  /** The next step's moves and latecomers, which are final from now on. */
  fixStep(): FixedStep {
    if (this.fixed) return this.fixed;
    const { joining: latecomers, position } = this;
    this.joining = [];
    for (const name of latecomers) {
      this.latecomers.push(position.turn + 1);
      this.addSeat({ name, isPerson: true }, position.elapsedMs);
    }
    // A turn that was made just before a crash is not meant for the next life.
    this.seats.forEach((_, seat) => !this.recording.game.isAlive(seat) && this.takeInput(seat));
    void this.referee.ask();
    return (this.fixed = { moves: this.referee.fixMoves(), latecomers });
  }

  /**
   * @param records What the twists from files do in this step.
   * @param nowMs After a stall the schedule moves, and the game does not hurry to catch up.
   */
  step(records: readonly TwistRecord[], nowMs: number): StepMessage {
    const { moves, latecomers } = this.fixStep();
    const twistRecords = withoutLogs(records);
    this.twistRecords.push(...twistRecords);
    const stepMs = stepMsAfter(this.position);
    this.dueAt = Math.round(Math.max(this.dueAt, nowMs - stepMs / 2) + stepMs);
    this.referee.step();
    const position = (this.position = this.recording.game.position());
    this.seats.forEach((seat, index) => {
      const snake = position.snakes[index];
      if (snake && isOut(snake)) seat.outMs ??= position.elapsedMs;
    });

    const { played } = this;
    [this.fixed, this.played, this.botMoves] = [null, [], []];
    return {
      type: "step",
      turn: position.turn,
      moves: moves.map(letterOf).join(""),
      dueAt: this.dueAt,
      checksum: checksumOf(position),
      ...(played.length > 0 && { played }),
      ...(latecomers.length > 0 && { latecomers: [...latecomers] }),
      ...(twistRecords.length > 0 && { twistRecords }),
    };
  }

  /** The game so far, for the page of a seat, or for one that watches. */
  snapshot(seat: number | null): GameMessage {
    const { position, recording } = this;
    // While a twist is at work on a step, that step's latecomers and inputs have yet to be announced.
    const seats = this.seats.slice(0, recording.moves.length);
    const latecomers = this.latecomers.slice(0, seats.length - recording.setup.players);
    const inputs = seat === null ? undefined : this.seats[seat]?.inputs;
    const isUnannounced = this.played.some(([one]) => one === seat);
    const played = (inputs?.played ?? 0) - Number(isUnannounced);
    return {
      type: "game",
      game: this.id,
      setup: storeSetup({ ...recording.setup, latecomers }),
      names: seats.map(({ name }) => name),
      moves: recording.moves,
      twistRecords: this.twistRecords,
      dueAt: this.dueAt,
      checksum: checksumOf(position),
      ...(seat !== null && { you: { seat, received: inputs?.received ?? 0, played } }),
    };
  }

  toReplay(date: string): Replay {
    const { elapsedMs, snakes } = this.position;
    // A twist can end a game in the very step in which somebody was to join it.
    const seats = this.seats.slice(0, snakes.length);
    this.latecomers.length = seats.length - this.recording.setup.players;
    const people = seats.filter(({ isPerson }) => isPerson);
    const durationMs = Math.max(
      0,
      ...(people.length > 0 ? people : seats).map(({ outMs = elapsedMs }) => outMs),
    );
    const players = seats.map(({ name, isPerson, joinedMs, outMs = elapsedMs }) => ({
      name,
      kind: isPerson ? ("human" as const) : ("bot" as const),
      ...(isPerson && outMs - joinedMs < durationMs && { durationMs: outMs - joinedMs }),
    }));
    const replay = this.recording.toReplay({ date, durationMs, players });
    return { ...replay, moves: replay.moves.slice(0, seats.length) };
  }

  private addSeat(entrant: Entrant, joinedMs: number): void {
    const seat = this.seats.push({ ...entrant, inputs: new InputQueue(), joinedMs }) - 1;
    this.sources.push({ poll: () => this.moveOf(seat) });
  }

  private moveOf(seat: number): Direction | null {
    const { heading } = itemAt(this.position.snakes, seat);
    if (itemAt(this.seats, seat).isPerson) {
      const move = this.takeInput(seat);
      if (move || !this.isAway(seat)) return move ?? heading;
    }
    // Null is a bot's fault, which counts as in any other game.
    const answer = this.botMoves[seat];
    return answer === undefined ? cautiousMove(this.recording.game, seat, heading) : answer;
  }

  private takeInput(seat: number): Direction | undefined {
    const input = itemAt(this.seats, seat).inputs.take(this.position.turn + 1);
    if (input) this.played.push([seat, input.sequence]);
    return input?.move;
  }
}
