import type { Mark } from "../bot-api/answer.ts";
import { withVisibleControls } from "../engine/input-error.ts";
import { LIMITS } from "./limits.ts";
import { GuestThrew, type Listener, type Machine, OutOfMemory } from "./machine.ts";
import { Order, Request, SCRIPT_NAME } from "./protocol.ts";
import type { Pointer } from "./quickjs.ts";

/** The fuel in one unit of work, which is about one flood fill of 11×11. */
export const FUEL_PER_UNIT = 100_000;

/**
 * The hard stop comes this much after the limit. Meanwhile QuickJS is asked to stop by itself,
 * since it then tells the very line. Explaining a failure is allowed as much again.
 */
const GRACE = 10 * FUEL_PER_UNIT;
const STACK_CHARACTERS = 4000;
const LINE_IN_STACK = new RegExp(`${SCRIPT_NAME}:(\\d+)`);

export interface Failure {
  /** After any but an `error`, the machine is unfit to go on. */
  readonly cause: "error" | "work" | "memory" | "depth" | "crash";
  readonly message: string;
  readonly line: number | null;
  /** Whether it arose on that line itself, and not in a built-in or helper called from there. */
  readonly isOwnFrame: boolean;
}

const UNEXPLAINED = {
  message: "The bot threw an error that can't be read.",
  line: null,
  isOwnFrame: false,
};

type Outcome<Result> = { result: Result; failure: null } | { failure: Failure };

/** One spell of work in a machine, on a ration of fuel, and all that the guest said meanwhile. */
export class Run implements Listener {
  log = "";
  readonly marks: Mark[] = [];
  name = "";
  color = "";
  /** At most the ration. */
  fuelUsed = 0;
  private readonly machine: Machine;
  private readonly ration: number;
  private isLogFull = false;
  private isExplaining = false;
  private told: Omit<Failure, "cause"> | null = null;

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
    return !this.isExplaining && this.machine.fuel < GRACE;
  }

  asked(values: Pointer): number {
    const { machine } = this;
    switch (machine.numberIn(values, 0)) {
      case Request.budgetLeft:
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
        const message = withVisibleControls(machine.textIn(values, 1, LIMITS.faultCharacters));
        const stack = machine.textIn(values, 2, STACK_CHARACTERS);
        const place = LINE_IN_STACK.exec(stack);
        const isOwnFrame = place !== null && stack.lastIndexOf("\n", place.index) < 0;
        this.told = { message, line: place && Number(place[1]), isOwnFrame };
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

  private examine(stop: unknown, overran: boolean): Failure {
    const { machine } = this;
    let cause = overran ? "work" : this.causeOf(stop);
    this.isExplaining = true;
    machine.refuel(GRACE);
    try {
      if (stop instanceof GuestThrew) machine.call(Order.explain, stop.value);
      // A trap leaves the bot's frames as they were, so a new error's stack runs through them.
      else if (stop !== null) machine.call(Order.locate);
    } catch (error) {
      if (cause === "error") cause = machine.fuel < 0 ? "work" : this.causeOf(error);
    }
    // Explaining an error can run the bot's own code, so it is paid for.
    this.fuelUsed = Math.min(this.ration, this.fuelUsed + GRACE - machine.fuel);
    // A small host's stack could give out before ours does, and the count must not show where.
    if (cause === "depth") this.fuelUsed = this.ration;
    const told = this.told ?? UNEXPLAINED;
    if (cause === "error" && told.message === "InternalError: out of memory") cause = "memory";
    return { cause, ...told };
  }

  private causeOf(stop: unknown): Failure["cause"] {
    if (stop === null || stop instanceof GuestThrew) return "error";
    if (stop instanceof OutOfMemory) return "memory";
    return this.machine.isTooDeep || stop instanceof RangeError ? "depth" : "crash";
  }
}

/** What went wrong, for the author. `overrun` is the text for too much work. */
export function reasonOf({ cause, message }: Failure, overrun: string): string {
  switch (cause) {
    case "work":
      return overrun;
    case "memory":
      return `Out of memory: a bot has ${LIMITS.memoryBytes / 1024 / 1024} MB. Look for a list that only grows.`;
    case "depth":
      return "Stack overflow: the code or its data is nested too deeply.";
    case "crash":
      return "The bot crashed its interpreter.";
    case "error":
      return message.endsWith("Error: stack overflow")
        ? "Stack overflow: calls or brackets are nested too deeply. Look for a function that calls itself without end, or use a loop."
        : message;
  }
}
