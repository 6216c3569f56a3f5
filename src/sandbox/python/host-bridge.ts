import { InputError } from "../../util/errors.ts";
import { CallOutput } from "../call-output.ts";
import type { GuestApi, Hook } from "../guest.ts";
import {
  type HostCall,
  hostCall,
  type HostContext,
  MAX_NESTED_CALLS,
  type Meter,
  runHostCall,
} from "../host-call.ts";
import { LazyField, ResourceTable } from "../host-resource.ts";
import { LIMITS } from "../limits.ts";
import { PRICES } from "../prices.ts";
import { type Shape, ShapeError, text } from "../shape.ts";
import type { Binding, EntryPoint } from "./binding.ts";
import { toSnakeCase } from "./names.ts";
import { ValueReader } from "./value-reader.ts";
import { ValueWriter } from "./value-writer.ts";
import { PythonException, type Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/** One character more than fits, so that too many can be told from just enough. */
const LOG = hostCall(PRICES.call, [text(LIMITS.logCharacters + 2)], ({ output }, line) => {
  output.write(line);
});

/** The names of a guest's host functions, by index. */
export function hostFunctionNames<State>({ hostCalls }: GuestApi<State>): string[] {
  return ["release", "readField", "log", ...Object.keys(hostCalls)];
}

/** Carries the calls between the host and one VM, both ways. */
export class HostBridge<State> {
  /** Whether the guest has called its API, and so may have state in the host. */
  hasUsedApi = false;
  private readonly vm: Vm;
  private readonly binding: Binding;
  private readonly resources = new ResourceTable();
  private readonly writer: ValueWriter;
  private readonly reader: ValueReader;
  private readonly apiCalls: [string, HostCall<State>][];
  private context: HostContext<State>;
  private nestedCalls = 0;
  private lazyFields: ReadonlySet<string> | undefined;

  constructor(vm: Vm, binding: Binding, meter: Meter, api: GuestApi<State>) {
    this.vm = vm;
    this.binding = binding;
    this.writer = new ValueWriter(vm, binding, this.resources);
    this.reader = new ValueReader(vm, binding, this.writer, this.resources, meter);
    this.apiCalls = Object.entries(api.hostCalls);
    this.context = { meter, output: new CallOutput(), isLoading: true, state: api.createState() };
  }

  get state(): State {
    return this.context.state;
  }

  /** Comes before each metered call. */
  begin(output: CallOutput, isLoading: boolean): void {
    this.context = { ...this.context, output, isLoading };
  }

  callHook<Result>(hook: Hook<Result>, argument: unknown): Result {
    const { writer } = this;
    this.resources.compactOldFields(this.context.meter.reserve);
    this.lazyFields = hook.lazyFields;
    const value = writer.write(argument, hook.name, hook.lazyFields);
    return this.invoke("call_hook", hook.result, writer.write(toSnakeCase(hook.name)), value);
  }

  /** Calls a function of `runtime.py`, and takes over the arguments. */
  invoke<Result>(name: EntryPoint, shape: Shape<Result>, ...args: Pointer[]): Result {
    const returned = this.callPython(this.binding.objects[name], args);
    const result = this.reader.readValue(shape, returned) as Result;
    this.vm.wasm.Py_DecRef(returned);
    return result;
  }

  /** Answers a call from the guest. Returns a new reference, or 0 with an exception set. */
  callHost(self: Pointer, args: Pointer, count: number): Pointer {
    try {
      if (++this.nestedCalls > MAX_NESTED_CALLS) throw new RangeError("Too many nested calls.");
      const index = this.binding.functionIndexes.get(self) ?? -1;
      if (index === 0) return this.release(this.argumentAt(0, args, count));
      if (index === 1) return this.readField(this.argumentAt(0, args, count));
      const [name, call] = this.apiCalls[index - 3] ?? ["log", LOG];
      if (call !== LOG) this.hasUsedApi = true;
      const values: unknown[] = [];
      for (const shape of call.params) {
        values.push(this.reader.readValue(shape, this.argumentAt(values.length, args, count)));
      }
      return this.writer.write(runHostCall(call, this.context, values), name, call.lazyFields);
    } catch (error) {
      return this.raiseInGuest(error);
    } finally {
      this.nestedCalls--;
    }
  }

  private argumentAt(index: number, args: Pointer, count: number): Pointer {
    return index < count ? this.vm.wordAt(args + 4 * index) : 0;
  }

  private release(handle: Pointer): Pointer {
    this.resources.release(this.reader.handleOf(handle));
    return this.binding.constants.none;
  }

  private readField(handle: Pointer): Pointer {
    const field = this.reader.resourceOf(handle);
    if (!(field instanceof LazyField)) return this.binding.constants.none;
    return this.writer.write(field.value, field.key, this.lazyFields);
  }

  private callPython(callee: Pointer, args: readonly Pointer[]): Pointer {
    const { vm } = this;
    // The callee may read its arguments late, after the scratch room has been used again.
    const list = vm.allocate(4 * args.length);
    vm.words.set(args, list >> 2);
    const returned = vm.wasm.PyObject_Vectorcall(callee, list, args.length, 0);
    vm.wasm.free(list);
    for (const value of args) vm.wasm.Py_DecRef(value);
    return vm.checked(returned);
  }

  /** Errors that the guest may not catch are thrown on, through the interpreter. */
  private raiseInGuest(error: unknown): Pointer {
    let raised: Pointer;
    if (error instanceof PythonException) raised = error.value;
    else if (error instanceof InputError || error instanceof ShapeError)
      raised = this.makeException(error);
    else throw error;
    this.context.meter.spend(PRICES.error);
    this.vm.wasm.PyErr_SetRaisedException(raised);
    return 0;
  }

  private makeException(error: Error): Pointer {
    const { TypeError, ValueError } = this.binding.objects;
    try {
      const type = error instanceof ShapeError ? TypeError : ValueError;
      return this.callPython(type, [this.vm.newString(error.message)]);
    } catch (other) {
      // The guest's stack may be full.
      if (other instanceof PythonException) return other.value;
      throw other;
    }
  }
}
