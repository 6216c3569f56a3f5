import { HostResource } from "../host-resource.ts";
import type { Meter } from "../host-call.ts";
import { PRICES } from "../prices.ts";
import { Tag, VALUE_BYTES } from "./heap.ts";
import type { LazyFields } from "./lazy-fields.ts";
import { isLazy, type ValueWriter } from "./value-writer.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/**
 * Writes each hook's argument over the last, since making and freeing a turn's objects takes longer
 * than a small bot's move. An object that the guest has kept, or added to, is left to the guest.
 */
export class ArgumentWriter {
  private readonly vm: Vm;
  private readonly writer: ValueWriter;
  private readonly lazyFields: LazyFields;
  private readonly meter: Meter;
  private argument: Pointer = 0;

  constructor(vm: Vm, writer: ValueWriter, lazyFields: LazyFields, meter: Meter) {
    this.vm = vm;
    this.writer = writer;
    this.lazyFields = lazyFields;
    this.meter = meter;
  }

  /** The result is borrowed, and good until the next call. */
  write(value: unknown, lazyNames: ReadonlySet<string>): Pointer {
    if (this.argument === 0) this.argument = this.writer.write(value, lazyNames);
    else this.overwrite(this.argument, value, lazyNames);
    return this.argument;
  }

  private overwrite(slot: Pointer, value: unknown, lazyNames: ReadonlySet<string>): void {
    const { vm } = this;
    if (vm.tagOf(slot) === Tag.int && typeof value === "number" && (value | 0) === value) {
      vm.heap.fill(slot, value, Tag.int);
      return;
    }
    const isReused =
      typeof value === "object" &&
      vm.tagOf(slot) === Tag.object &&
      isPlainObject(value) &&
      this.overwriteFields(vm.payloadOf(slot), value, lazyNames);
    if (!isReused) this.writer.replace(slot, value, lazyNames);
  }

  /** False if the object can't be used, which may show only after some fields. */
  private overwriteFields(
    object: Pointer,
    fields: Record<string, unknown>,
    lazyNames: ReadonlySet<string>,
  ): boolean {
    const { heap, interned } = this.vm;
    const known = heap.isReusable(object) && interned.fieldsOf(heap.shapeOf(object));
    if (!known) return false;
    this.meter.spend(PRICES.valueWritten * known.names.length);
    const slots = heap.slotsOf(object);
    let index = 0;
    for (const name in fields) {
      const field = fields[name];
      const wasLazy = (known.lazyBits & (1 << index)) !== 0;
      if (known.names[index] !== name || wasLazy !== isLazy(name, field, lazyNames)) return false;
      const slot = slots + VALUE_BYTES * index++;
      if (wasLazy) this.overwriteLazy(slot, name, field as object);
      else this.overwrite(slot, field, lazyNames);
    }
    return index === known.names.length;
  }

  private overwriteLazy(slot: Pointer, name: string, value: object): void {
    if (this.lazyFields.reuse(slot, value)) return;
    const { vm } = this;
    const { getter, setter } = this.lazyFields.create(value, name);
    const [oldGetter, oldSetter] = [vm.payloadOf(slot), vm.tagOf(slot)];
    vm.heap.fill(slot, getter, setter);
    // The guest may have defined the property anew, with only one of the two.
    if (oldGetter !== 0) vm.release(oldGetter, Tag.object);
    if (oldSetter !== 0) vm.release(oldSetter, Tag.object);
  }
}

function isPlainObject(value: object | null): value is Record<string, unknown> {
  return value !== null && !Array.isArray(value) && !(value instanceof HostResource);
}
