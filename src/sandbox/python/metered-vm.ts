import { Random } from "../../engine/random.ts";
import { escapeControls } from "../../util/text.ts";
import type { CallOutput } from "../call-output.ts";
import { clockAdvice } from "../describe-failure.ts";
import type { CallResult, GuestApi, GuestFailure, GuestKind } from "../guest.ts";
import { OutOfFuel, OutOfMemory } from "../host-call.ts";
import { LIMITS } from "../limits.ts";
import { list, PRIMITIVE } from "../shape.ts";
import { GRACE_FUEL, VmMeter } from "../vm-meter.ts";
import type { Binding } from "./binding.ts";
import { HostBridge } from "./host-bridge.ts";
import { PythonException, type Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/** Picks the line to blame for too much work or memory, from those running, innermost first. */
export type BlameLine = (lines: number[], cause: "work" | "memory") => number | null;

/** Makes metered calls into a VM, and finds the cause and the line of any that fails. */
export class MeteredVm<State> {
  readonly bridge: HostBridge<State>;
  /** Whether the guest has asked for entropy, as `random.Random()` does. */
  hasDrawnEntropy = false;
  private readonly vm: Vm;
  private readonly binding: Binding;
  private readonly kind: GuestKind;
  private readonly meter: VmMeter;
  private readonly blame: BlameLine;
  private entropy = Random.fromSeed(0);
  private clockReads = 0;

  constructor(vm: Vm, binding: Binding, api: GuestApi<State>, blame: BlameLine) {
    this.vm = vm;
    this.kind = api.name;
    this.binding = binding;
    this.blame = blame;
    this.meter = new VmMeter(vm);
    this.bridge = new HostBridge(vm, binding, this.meter, api);
    vm.listener = this;
  }

  seed(randomSeed: string): void {
    this.entropy = Random.fromSeed(randomSeed);
    this.bridge.invoke("seed_random", PRIMITIVE, this.vm.newString(randomSeed));
  }

  run<Result>(
    allowance: number,
    output: CallOutput,
    phase: "load" | "hook",
    work: () => Result,
  ): CallResult<Result> {
    const { meter } = this;
    this.bridge.begin(output, phase === "load");
    this.clockReads = 0;
    meter.begin(allowance, 0);
    try {
      const result = work();
      const { fuelLeft } = meter;
      if (fuelLeft >= 0) return { fuelUsed: allowance - fuelLeft, failure: null, result };
      // A host call took it a little over, and it returned before it could be stopped.
      return { fuelUsed: allowance, failure: { cause: "work", line: null, detail: "" } };
    } catch (error) {
      return this.examine(error);
    } finally {
      output.endLine();
    }
  }

  callHost(self: Pointer, args: Pointer, count: number): Pointer {
    return this.bridge.callHost(self, args, count);
  }

  clockRead(): void {
    this.clockReads++;
  }

  randomByte(): number {
    this.hasDrawnEntropy = true;
    this.meter.spend(1);
    return this.entropy.below(256);
  }

  private examine(thrown: unknown): CallResult<never> {
    const { meter } = this;
    const { allowance, fuelLeft } = meter;
    if (!(thrown instanceof PythonException) || fuelLeft < 0) {
      const failure = this.describeStop(thrown);
      // A small host's stack could give out before ours does, and the count must not show where.
      const isAllSpent = failure.cause === "depth" || fuelLeft < 0;
      return { fuelUsed: isAllSpent ? allowance : allowance - fuelLeft, failure };
    }
    // Explaining an exception can run the guest's own code, so it is paid for.
    meter.begin(fuelLeft + GRACE_FUEL, 0);
    try {
      const failure = this.explain(thrown.value);
      return { fuelUsed: Math.min(allowance, allowance + GRACE_FUEL - meter.fuelLeft), failure };
    } catch (error) {
      const failure: GuestFailure =
        error instanceof PythonException
          ? { cause: "error", line: null, detail: this.unreadableError }
          : this.describeStop(error);
      return { fuelUsed: allowance, failure };
    }
  }

  private get unreadableError(): string {
    return `The ${this.kind} raised an exception that can't be read.`;
  }

  private explain(exception: Pointer): GuestFailure {
    const [place, reason, isMemory] = this.bridge.invoke(
      "explain_error",
      list(PRIMITIVE, 3),
      exception,
    );
    const line = Number.isSafeInteger(place) ? Number(place) : null;
    if (isMemory === true) return { cause: "memory", line, detail: "" };
    const detail = typeof reason === "string" ? reason : this.unreadableError;
    return {
      cause: "error",
      line,
      detail: escapeControls(detail.slice(0, LIMITS.faultCharacters)),
    };
  }

  private describeStop(thrown: unknown): GuestFailure {
    const cause = this.causeOf(thrown);
    const lines = this.runningLines();
    if (cause !== "work" && cause !== "memory")
      return { cause, line: lines[0] ?? null, detail: "" };
    const detail = clockAdvice("python", this.kind, this.clockReads);
    return { cause, line: this.blame(lines, cause), detail };
  }

  private causeOf(thrown: unknown): GuestFailure["cause"] {
    if (this.meter.fuelLeft < 0 || thrown instanceof OutOfFuel) return "work";
    if (thrown instanceof OutOfMemory) return "memory";
    return this.vm.isTooDeep || thrown instanceof RangeError ? "depth" : "crash";
  }

  private runningLines(): number[] {
    this.vm.beginCall(GRACE_FUEL);
    try {
      return this.vm.runningLines(this.binding.thread, this.binding.objects.filename);
    } catch {
      // The guest has wrecked its frames.
      return [];
    }
  }
}
