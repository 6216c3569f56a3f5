import type { CallOutput } from "../call-output.ts";
import { clockAdvice } from "../describe-failure.ts";
import type { CallResult, GuestApi, GuestFailure, GuestKind } from "../guest.ts";
import { OutOfFuel, OutOfMemory } from "../host-call.ts";
import { GRACE_FUEL, VmMeter } from "../vm-meter.ts";
import type { SourcePosition } from "./call-stack.ts";
import type { Diagnoser } from "./diagnosis/diagnoser.ts";
import { type EntryPoint, SCRIPT_PREFIX } from "./guest-names.ts";
import { HostBridge } from "./host-bridge.ts";
import type { RuntimeReports } from "./runtime-calls.ts";
import { GuestException, type Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

const STACK_OVERFLOW =
  "Stack overflow: calls or brackets are nested too deeply. Look for a function that calls itself without end, or use a loop.";

/** Makes metered calls into a VM, and finds the cause and the line of any that fails. */
export class MeteredVm<State> {
  readonly vm: Vm;
  readonly bridge: HostBridge<State>;
  /** What the guest's script reported during the last call. */
  reports: RuntimeReports = {};
  private readonly kind: GuestKind;
  private readonly meter: VmMeter;
  private readonly diagnoser: Diagnoser;
  /** Where the guest was when its fuel was first seen to be spent. */
  private stoppedAt: SourcePosition[] = [];
  private clockReads = 0;

  constructor(vm: Vm, api: GuestApi<State>, diagnoser: Diagnoser) {
    this.vm = vm;
    this.kind = api.name;
    this.diagnoser = diagnoser;
    this.meter = new VmMeter(vm);
    this.bridge = new HostBridge(vm, this.meter, api);
    vm.listener = this;
  }

  run<Result>(
    allowance: number,
    output: CallOutput,
    phase: "load" | "hook",
    work: () => Result,
  ): CallResult<Result> {
    const { meter } = this;
    this.reports = this.bridge.begin(output, phase === "load");
    this.stoppedAt = [];
    this.clockReads = 0;
    // During the grace QuickJS is asked to stop by itself, which most often comes before the trap.
    meter.begin(allowance, GRACE_FUEL);
    let thrown: unknown = null;
    try {
      const result = work();
      const { fuelLeft } = meter;
      if (fuelLeft >= 0 && !this.reports.fault) {
        return { fuelUsed: allowance - fuelLeft, failure: null, result };
      }
    } catch (error) {
      thrown = error;
    }
    return this.examine(thrown);
  }

  /** Calls a function of the guest's script, for what it does or reports. The values are freed. */
  send(name: EntryPoint, ...values: Pointer[]): void {
    this.vm.free(this.vm.invoke(name, ...values));
    for (const value of values) this.vm.free(value);
  }

  callFunction(index: number, count: number, values: Pointer): Pointer {
    return this.bridge.callFunction(index, count, values);
  }

  freeHostRef(handle: number): void {
    this.bridge.resources.release(handle);
  }

  shouldStop(): boolean {
    const isSpent = this.meter.fuelLeft < 0;
    if (isSpent) this.noteStop();
    return isSpent;
  }

  clockRead(): void {
    this.clockReads++;
  }

  private noteStop(): void {
    if (this.stoppedAt.length === 0) this.stoppedAt = this.vm.callStack();
  }

  private examine(thrown: unknown): CallResult<never> {
    const { meter, reports } = this;
    const { allowance, fuelLeft } = meter;
    let cause = this.causeOf(thrown);
    // A trap leaves the guest's frames as they were.
    this.noteStop();
    meter.begin(GRACE_FUEL, 0);
    try {
      if (thrown instanceof GuestException) this.send("reportThrown", thrown.value);
      // It went a little over, and returned before it could be stopped.
      else if (thrown === null && !reports.fault) this.send("reportHook");
    } catch (error) {
      this.noteStop();
      if (cause === "error") cause = this.causeOf(error);
    }
    // Explaining an error can run the guest's own code, so it is paid for.
    const spent = allowance - fuelLeft + GRACE_FUEL - meter.fuelLeft;
    // A small host's stack could give out before ours does, and the count must not show where.
    const fuelUsed = cause === "depth" ? allowance : Math.min(allowance, spent);

    const unreadable = `The ${this.kind} threw an error that can't be read.`;
    const { message, stack } = reports.fault ?? { message: unreadable, stack: [] };
    if (cause === "error" && message === "InternalError: out of memory") cause = "memory";
    const frames = this.stoppedAt.length > 0 && cause !== "error" ? this.stoppedAt : stack;
    return { fuelUsed, failure: this.diagnose(cause, message, frames.map(inScript)) };
  }

  private causeOf(thrown: unknown): GuestFailure["cause"] {
    if (this.meter.fuelLeft < 0 || thrown instanceof OutOfFuel) return "work";
    if (thrown === null || thrown instanceof GuestException) return "error";
    if (thrown instanceof OutOfMemory) return "memory";
    return this.vm.isTooDeep || thrown instanceof RangeError ? "depth" : "crash";
  }

  /** @param stack Innermost first. */
  private diagnose(
    cause: GuestFailure["cause"],
    message: string,
    stack: SourcePosition[],
  ): GuestFailure {
    if (cause === "work" || cause === "memory") {
      const detail = clockAdvice("typescript", this.kind, this.clockReads);
      return { cause, line: this.diagnoser.stoppedAt(stack, cause), detail };
    }
    const line = stack[0]?.line ?? null;
    if (cause !== "error") return { cause, line, detail: "" };
    if (message.endsWith("Error: stack overflow")) return { cause, line, detail: STACK_OVERFLOW };
    const diagnosis = this.diagnoser.error(message, stack[0]);
    return { cause, line: diagnosis.line, detail: diagnosis.reason };
  }
}

/** The same position in the guest's script, without the function around it. */
function inScript({ line, column }: SourcePosition): SourcePosition {
  return { line, column: line === 1 ? Math.max(1, column - SCRIPT_PREFIX.length) : column };
}
