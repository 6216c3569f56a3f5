import { InputError } from "../../util/errors.ts";
import { CallOutput } from "../call-output.ts";
import type { GuestApi, Hook } from "../guest.ts";
import { type HostCall, type HostContext, MAX_NESTED_CALLS, runHostCall } from "../host-call.ts";
import { LazyField, ResourceTable } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { ShapeError } from "../shape.ts";
import type { VmMeter } from "../vm-meter.ts";
import { ArgumentWriter } from "./argument-writer.ts";
import { LazyFields } from "./lazy-fields.ts";
import { RUNTIME_CALLS, type RuntimeReports } from "./runtime-calls.ts";
import { ValueReader } from "./value-reader.ts";
import { ValueWriter } from "./value-writer.ts";
import { GuestException, type Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

const RUNTIME_LIST: HostCall<RuntimeReports>[] = Object.values(RUNTIME_CALLS);

/** The names of a guest's host functions, by index. */
export function hostFunctionNames<State>({ hostCalls }: GuestApi<State>): string[] {
  return ["readField", ...Object.keys(RUNTIME_CALLS), ...Object.keys(hostCalls)];
}

/** Carries the calls between the host and one VM, both ways. */
export class HostBridge<State> {
  readonly resources = new ResourceTable();
  readonly writer: ValueWriter;
  /** Whether the guest has called its API, and so may have state in the host. */
  hasUsedApi = false;
  private readonly vm: Vm;
  private readonly meter: VmMeter;
  private readonly reader: ValueReader;
  private readonly arguments: ArgumentWriter;
  private readonly apiCalls: HostCall<State>[];
  private apiContext: HostContext<State>;
  private runtimeContext: HostContext<RuntimeReports>;
  private nestedCalls = 0;
  private lazyFields: ReadonlySet<string> | undefined;

  constructor(vm: Vm, meter: VmMeter, api: GuestApi<State>) {
    this.vm = vm;
    this.meter = meter;
    const lazyFields = new LazyFields(vm, this.resources);
    this.writer = new ValueWriter(vm, this.resources, lazyFields, meter);
    this.reader = new ValueReader(vm, this.writer, this.resources, lazyFields, meter);
    this.arguments = new ArgumentWriter(vm, this.writer, lazyFields, meter);
    this.apiCalls = Object.values(api.hostCalls);
    const context = { meter, output: new CallOutput(), isLoading: true };
    this.apiContext = { ...context, state: api.createState() };
    this.runtimeContext = { ...context, state: {} };
  }

  get state(): State {
    return this.apiContext.state;
  }

  /** Comes before each metered call. Returns what the guest's script will report during it. */
  begin(output: CallOutput, isLoading: boolean): RuntimeReports {
    const { meter } = this;
    this.apiContext = { meter, output, isLoading, state: this.apiContext.state };
    this.runtimeContext = { meter, output, isLoading, state: {} };
    return this.runtimeContext.state;
  }

  callHook<Result>(hook: Hook<Result>, argument: unknown): Result {
    const { vm, writer } = this;
    this.resources.compactOldFields(this.meter.reserve);
    this.lazyFields = hook.lazyFields;
    const value = this.arguments.write(argument, hook.lazyFields);
    const returned = vm.invoke("callHook", writer.intern(hook.name)?.value, value);
    const [result] = this.reader.readAll([hook.result], returned, 1);
    vm.free(returned);
    return result as Result;
  }

  /** Answers a call from the guest. Returns a value, 0 for undefined, or an exception. */
  callFunction(index: number, count: number, values: Pointer): Pointer {
    try {
      if (++this.nestedCalls > MAX_NESTED_CALLS) throw new RangeError("Too many nested calls.");
      if (index === 0) return this.readField(values);
      const runtimeCall = RUNTIME_LIST[index - 1];
      if (runtimeCall) return this.answer(runtimeCall, this.runtimeContext, count, values);
      const apiCall = this.apiCalls[index - 1 - RUNTIME_LIST.length];
      this.hasUsedApi = true;
      return apiCall ? this.answer(apiCall, this.apiContext, count, values) : 0;
    } catch (error) {
      return this.throwInGuest(error);
    } finally {
      this.nestedCalls--;
    }
  }

  private answer<Of>(
    call: HostCall<Of>,
    context: HostContext<Of>,
    count: number,
    values: Pointer,
  ): Pointer {
    const result = runHostCall(call, context, this.reader.readAll(call.params, values, count));
    return result === undefined ? 0 : this.writer.write(result, call.lazyFields);
  }

  private readField(handle: Pointer): Pointer {
    const field = this.resources.get(this.vm.wasm.QTS_GetHostRefId(handle));
    return field instanceof LazyField ? this.writer.write(field.value, this.lazyFields) : 0;
  }

  /** Errors that the guest may not catch are thrown on, through the interpreter. */
  private throwInGuest(error: unknown): Pointer {
    const { vm } = this;
    let thrown: Pointer;
    if (error instanceof GuestException) thrown = error.value;
    else if (error instanceof InputError || error instanceof ShapeError)
      thrown = this.makeError(error);
    else throw error;
    this.meter.spend(PRICES.error);
    const exception = vm.wasm.QTS_Throw(vm.addresses.context, thrown);
    vm.free(thrown);
    return exception;
  }

  private makeError(error: Error): Pointer {
    const { vm, writer } = this;
    const args = [vm.newString(error.message), writer.write(error instanceof ShapeError)];
    try {
      return vm.invoke("makeError", ...args);
    } catch (other) {
      // The guest's stack may be full.
      if (other instanceof GuestException) return other.value;
      throw other;
    } finally {
      for (const value of args) vm.free(value);
    }
  }
}
