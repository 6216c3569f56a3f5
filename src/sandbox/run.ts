import type { Mark } from "../bot-api/answer.ts";
import { escapeControls } from "../util/text.ts";
import type { Position } from "./call-stack.ts";
import { LIMITS } from "./limits.ts";
import { GuestThrew, type Listener, type Machine, OutOfMemory } from "./machine.ts";
import type { MissingMove } from "./move-export.ts";
import { Order, Request, SCRIPT_NAME, SCRIPT_PREFIX } from "./protocol.ts";
import type { Pointer } from "./quickjs.ts";

/** The fuel in one unit of work, which is about one flood fill of 11×11. */
export const FUEL_PER_UNIT = 110_000;

/**
 * The hard stop comes this much after the limit. Meanwhile QuickJS is asked to stop by itself,
 * which most often comes sooner. Explaining a failure is allowed as much again.
 */
const GRACE = 10 * FUEL_PER_UNIT;
const STACK_CHARACTERS = 4000;
const PLACE_IN_STACK = new RegExp(`${SCRIPT_NAME}:(\\d+)(?::(\\d+))?`);

export interface Failure {
  /** After any but an `error`, the machine is unfit to go on. */
  readonly cause: "error" | "work" | "memory" | "depth" | "crash";
  readonly message: string;
  /** Where the bot was, innermost first. An error gives only the first. */
  readonly stack: readonly Position[];
  readonly clockReads: number;
}

const UNEXPLAINED = { message: "The bot threw an error that can't be read.", stack: [] };

type Outcome<Result> = { result: Result; failure: null } | { failure: Failure };

/** One spell of work in a machine, on a ration of fuel, and all that the guest said meanwhile. */
export class Run implements Listener {
  log = "";
  readonly marks: Mark[] = [];
  name = "";
  color = "";
  missingMove: MissingMove | null = null;
  /** At most the ration. */
  fuelUsed = 0;
  private readonly machine: Machine;
  private readonly ration: number;
  private isLogFull = false;
  private isExplaining = false;
  private told: Pick<Failure, "message" | "stack"> | null = null;
  /** Where the bot was when its work was first seen to be spent. */
  private stoppedAt: Position[] = [];
  private clockReads = 0;

  constructor(machine: Machine, ration: number) {
    this.machine = machine;
    this.ration = ration;
  }

  attempt<Result>(work: () => Result): Outcome<Result> {
    const { machine } = this;
    machine.listener = this;
    machine.refuel(this.ration + GRACE);
    let done: Outcome<Result> | null = null;
    let stop: unknown = null;
    try {
      done = { result: work(), failure: null };
    } catch (error) {
      stop = error;
    }
    const fuelLeft = machine.fuel - GRACE;
    this.fuelUsed = this.ration - Math.max(0, fuelLeft);
    if (done && fuelLeft >= 0 && !this.told) return done;
    return { failure: this.examine(stop, fuelLeft < 0) };
  }

  shouldStop(): boolean {
    const isSpent = !this.isExplaining && this.machine.fuel < GRACE;
    if (isSpent) this.noteStop();
    return isSpent;
  }

  clockRead(): void {
    this.clockReads++;
  }

  asked(values: Pointer): number {
    const { machine } = this;
    switch (machine.numberIn(values, 0)) {
      case Request.budgetLeft:
        // A loop that waits for 0 ends by itself, too late.
        if (machine.fuel < GRACE) this.noteStop();
        return Math.max(0, machine.fuel - GRACE) / Math.max(1, this.ration);
      case Request.log:
        if (!this.isLogFull) this.write(machine.textIn(values, 1, LIMITS.logCharacters + 1));
        return this.isLogFull ? 0 : 1;
      case Request.mark: {
        if (this.marks.length >= LIMITS.marks) break;
        const [x, y] = [machine.numberIn(values, 1), machine.numberIn(values, 2)];
        const label = machine.textIn(values, 3, LIMITS.labelCharacters);
        if (Number.isSafeInteger(x) && Number.isSafeInteger(y)) this.marks.push({ x, y, label });
        break;
      }
      case Request.fault: {
        const message = escapeControls(machine.textIn(values, 1, LIMITS.faultCharacters));
        const stack = machine.textIn(values, 2, STACK_CHARACTERS);
        const [, line, column = 1] = PLACE_IN_STACK.exec(stack) ?? [];
        const place = line ? [{ line: Number(line), column: Number(column) }] : [];
        this.told = { message, stack: place };
        break;
      }
      case Request.missingMove: {
        const text = (index: number): string =>
          escapeControls(machine.textIn(values, index, LIMITS.faultCharacters));
        this.missingMove = { move: text(1), others: text(2) };
        break;
      }
      case Request.introduce:
        this.name = machine.textIn(values, 1, LIMITS.nameCharacters + 1);
        this.color = machine.textIn(values, 2, LIMITS.nameCharacters);
    }
    return 0;
  }

  write(line: string): void {
    this.log += `${line}\n`;
    if (this.log.length <= LIMITS.logCharacters + 1) return;
    this.log = `${this.log.slice(0, LIMITS.logCharacters)}\n… (the rest of this turn's log is cut)\n`;
    this.isLogFull = true;
  }

  private noteStop(): void {
    if (this.stoppedAt.length === 0) this.stoppedAt = this.machine.callStack();
  }

  private examine(stop: unknown, overran: boolean): Failure {
    const { machine } = this;
    let cause = overran ? "work" : this.causeOf(stop);
    // A trap leaves the bot's frames as they were.
    this.noteStop();
    this.isExplaining = true;
    machine.refuel(GRACE);
    try {
      if (stop instanceof GuestThrew) machine.call(Order.explain, stop.value);
      // It went a little over, and returned before it could be stopped.
      else if (stop === null && !this.told) machine.call(Order.locate);
    } catch (error) {
      this.noteStop();
      if (cause === "error") cause = machine.fuel < 0 ? "work" : this.causeOf(error);
    }
    // Explaining an error can run the bot's own code, so it is paid for.
    this.fuelUsed = Math.min(this.ration, this.fuelUsed + GRACE - machine.fuel);
    // A small host's stack could give out before ours does, and the count must not show where.
    if (cause === "depth") this.fuelUsed = this.ration;
    const told = this.told ?? UNEXPLAINED;
    if (cause === "error" && told.message === "InternalError: out of memory") cause = "memory";
    const stack = this.stoppedAt.length > 0 && cause !== "error" ? this.stoppedAt : told.stack;
    return {
      cause,
      message: told.message,
      stack: stack.map(inScript),
      clockReads: this.clockReads,
    };
  }

  private causeOf(stop: unknown): Failure["cause"] {
    if (stop === null || stop instanceof GuestThrew) return "error";
    if (stop instanceof OutOfMemory) return "memory";
    return this.machine.isTooDeep || stop instanceof RangeError ? "depth" : "crash";
  }
}

/** The same position in the bot's script, without the function around it. */
function inScript({ line, column }: Position): Position {
  return { line, column: line === 1 ? Math.max(1, column - SCRIPT_PREFIX.length) : column };
}
