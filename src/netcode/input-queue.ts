import type { Input } from "../protocol/rooms/messages.ts";
import { MAX_PREDICTED_STEPS } from "./pace.ts";

/** A page has at most two turns waiting beyond the steps that it has predicted. */
const CAPACITY = MAX_PREDICTED_STEPS + 2;

/** The server's side of a person's turns. Each is played once, in order, and at most one in a step. */
export class InputQueue {
  received = 0;
  played = 0;
  private readonly waiting: Input[] = [];

  /** @param turn The game's. An input for much later must not hold up those behind it. */
  add({ sequence, turn: wanted, move }: Input, turn: number): void {
    if (sequence <= this.received || this.waiting.length === CAPACITY) return;
    this.received = sequence;
    this.waiting.push({ sequence, move, turn: Math.min(wanted, turn + CAPACITY) });
  }

  /** The one for the step that makes this turn. */
  peek(turn: number): Input | undefined {
    const [first] = this.waiting;
    return first && first.turn <= turn ? first : undefined;
  }

  take(turn: number): Input | undefined {
    const input = this.peek(turn) && this.waiting.shift();
    if (input) this.played = input.sequence;
    return input;
  }
}
