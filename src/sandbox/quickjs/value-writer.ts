import type { Meter } from "../host-call.ts";
import { HostResource, type ResourceTable } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { PropertyType, Tag, VALUE_BYTES } from "./heap.ts";
import type { FieldList, InternedString } from "./interned.ts";
import type { LazyFields } from "./lazy-fields.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

type LazyNames = ReadonlySet<string> | undefined;

export function isLazy(name: string, value: unknown, lazyNames: LazyNames): value is object {
  return typeof value === "object" && value !== null && lazyNames?.has(name) === true;
}

/**
 * Builds the host's JSON data, whatever its fields, as QuickJS's values. It works from the inside
 * out, on a stack, so that a collection of garbage never meets an object that is half made.
 */
export class ValueWriter {
  private readonly vm: Vm;
  private readonly resources: ResourceTable;
  private readonly lazyFields: LazyFields;
  private readonly meter: Meter;
  // An entry of the stack is one slot: a payload and a tag, or a lazy field's getter and setter.
  private readonly lows: number[] = [];
  private readonly highs: number[] = [];
  private readonly names: string[] = [];
  private readonly areLazy: boolean[] = [];
  private size = 0;

  constructor(vm: Vm, resources: ResourceTable, lazyFields: LazyFields, meter: Meter) {
    this.lazyFields = lazyFields;
    this.vm = vm;
    this.resources = resources;
    this.meter = meter;
  }

  /** The caller frees the result. */
  write(value: unknown, lazyNames?: ReadonlySet<string>): Pointer {
    const { size } = this;
    try {
      this.pushValue(value, lazyNames);
      return this.copy(size, this.vm.allocate(VALUE_BYTES));
    } finally {
      this.size = size;
    }
  }

  /** Puts a value in a slot, and releases what was there. */
  replace(slot: Pointer, value: unknown, lazyNames: LazyNames): void {
    const { vm } = this;
    this.pushValue(value, lazyNames);
    const payload = vm.payloadOf(slot);
    const tag = vm.tagOf(slot);
    this.copy(--this.size, slot);
    vm.release(payload, tag);
  }

  /** QuickJS's one copy of a string, which compares and looks up as cheaply as a literal. */
  intern(text: string): InternedString | undefined {
    const { interned } = this.vm;
    return (
      interned.strings.get(text) ?? (interned.hasRoomForString(text) ? this.add(text) : undefined)
    );
  }

  /** It is free of charge. */
  private add(text: string): InternedString {
    const { vm } = this;
    const { fuel } = vm;
    vm.fuel = Number.MAX_SAFE_INTEGER;
    try {
      const copy = vm.newString(text);
      const holder = vm.payloadOf(vm.invoke("intern", copy));
      vm.free(copy);
      const string = { value: vm.heap.slotsOf(holder), atom: vm.heap.firstAtomOf(holder) };
      vm.interned = vm.interned.withString(text, string, vm.payloadOf(string.value));
      return string;
    } finally {
      vm.fuel = fuel;
    }
  }

  private pushValue(value: unknown, lazyNames: LazyNames): void {
    const { vm } = this;
    if (typeof value === "number") {
      if ((value | 0) === value) this.push(value | 0, Tag.int);
      else this.pushOwned(vm.wasm.QTS_NewFloat64(vm.addresses.context, value));
    } else if (typeof value === "string") {
      const string = this.intern(value);
      if (string) this.push(vm.heap.retain(vm.payloadOf(string.value)), Tag.string);
      else this.pushOwned(vm.newString(value));
    } else if (typeof value === "boolean") this.push(Number(value), Tag.boolean);
    else if (typeof value !== "object") this.push(0, Tag.undefined);
    else if (value === null) this.push(0, Tag.null);
    else if (Array.isArray(value)) this.pushArray(value, lazyNames);
    else if (value instanceof HostResource) {
      this.pushOwned(vm.wasm.QTS_NewHostRef(vm.addresses.context, this.resources.add(value)));
    } else this.pushObject(value as Record<string, unknown>, lazyNames);
  }

  private pushArray(items: readonly unknown[], lazyNames: LazyNames): void {
    const { heap, addresses } = this.vm;
    const { length } = items;
    this.meter.spend(PRICES.objectWritten + PRICES.valueWritten * length);
    const slots = heap.newSlots(addresses.context, length);
    for (let index = 0; index < length; index++) {
      this.pushValue(items[index], lazyNames);
      this.copy(--this.size, slots + index * VALUE_BYTES);
    }
    this.push(heap.newArray(addresses.context, slots, length), Tag.object);
  }

  private pushObject(fields: Record<string, unknown>, lazyNames: LazyNames): void {
    const { vm, size: start } = this;
    let lazyBits = 0;
    for (const name in fields) {
      const field = fields[name];
      const entry = this.size;
      const lazy = isLazy(name, field, lazyNames);
      if (lazy) {
        const { getter, setter } = this.lazyFields.create(field, name);
        this.push(getter, setter);
        lazyBits |= 1 << (entry - start);
      } else this.pushValue(field, lazyNames);
      this.names[entry] = name;
      this.areLazy[entry] = lazy;
    }
    const end = this.size;
    this.meter.spend(PRICES.objectWritten + PRICES.valueWritten * (end - start));

    const shape = vm.interned.findShape(this.names, start, end, lazyBits);
    const object = shape ? this.fillShape(shape, start) : this.defineEach(start, lazyBits);
    this.size = start;
    this.push(object, Tag.object);
  }

  private fillShape(shape: Pointer, start: number): Pointer {
    const { heap, addresses } = this.vm;
    const object = heap.newObject(addresses.context, shape);
    const slots = heap.slotsOf(object);
    for (let entry = start; entry < this.size; entry++) {
      this.copy(entry, slots + (entry - start) * VALUE_BYTES);
    }
    return object;
  }

  /** Lets QuickJS make the object, and keeps its shape for the next with these fields. */
  private defineEach(start: number, lazyBits: number): Pointer {
    const { vm } = this;
    const { wasm } = vm;
    const { context } = vm.addresses;
    const none = wasm.QTS_GetUndefined();
    const object = wasm.QTS_NewObject(context);
    const names = this.names.slice(start, this.size);
    names.forEach((name, index) => {
      const entry = start + index;
      const key = this.write(name);
      if (this.areLazy[entry]) {
        const get = this.newValue(this.lows[entry] ?? 0);
        const set = this.newValue(this.highs[entry] ?? 0);
        wasm.QTS_DefineProp(context, object, key, none, get, set, 1, 1, 0);
        vm.free(get);
        vm.free(set);
      } else {
        const value = this.copy(entry, vm.allocate(VALUE_BYTES));
        wasm.QTS_SetProp(context, object, key, value);
        vm.free(value);
      }
      vm.free(key);
    });
    const address = vm.payloadOf(object);
    wasm.free(object);
    const fields = { names, lazyBits };
    if (vm.interned.hasRoomForShape(fields) && this.hasSlotForEach(address, fields)) {
      vm.interned = vm.interned.withShape(fields, vm.heap.retain(vm.heap.shapeOf(address)));
    }
    return address;
  }

  /** A name such as `__proto__`, or one for which the guest has a setter, makes no property. */
  private hasSlotForEach(object: Pointer, { names, lazyBits }: FieldList): boolean {
    const { heap, interned } = this.vm;
    return names.every((name, index) => {
      const atom = interned.strings.get(name)?.atom;
      if (atom === undefined) return false;
      const type = lazyBits & (1 << index) ? PropertyType.accessor : PropertyType.data;
      return heap.findProperty(object, atom, type) === heap.slotsOf(object) + index * VALUE_BYTES;
    });
  }

  /** A value that takes over a reference to an object. */
  private newValue(object: Pointer): Pointer {
    return this.vm.heap.fill(this.vm.allocate(VALUE_BYTES), object, Tag.object);
  }

  /** Takes over what a value holds. */
  private pushOwned(value: Pointer): void {
    this.push(this.vm.payloadOf(value), this.vm.tagOf(value));
    this.vm.wasm.free(value);
  }

  private push(low: number, high: number): void {
    this.lows[this.size] = low;
    this.highs[this.size++] = high;
  }

  private copy(entry: number, slot: Pointer): Pointer {
    return this.vm.heap.fill(slot, this.lows[entry] ?? 0, this.highs[entry] ?? 0);
  }
}
