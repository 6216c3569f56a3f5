import { quote } from "../../util/text.ts";
import type { Meter } from "../host-call.ts";
import type { ResourceTable } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { MAX_PRIMITIVE_LENGTH, MAX_VALUES, ReadBudget } from "../read-budget.ts";
import { list, type RecordNode, ShapeError, type ShapeNode, text } from "../shape.ts";
import { PropertyType, Tag, VALUE_BYTES } from "./heap.ts";
import type { InternedString } from "./interned.ts";
import type { LazyFields } from "./lazy-fields.ts";
import type { ValueWriter } from "./value-writer.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

const CHARACTERS_PER_VALUE = 4;
const JSON_TEXT = text(CHARACTERS_PER_VALUE * MAX_VALUES);
const KEYS = list(text(100), 1000);

/**
 * Reads QuickJS's values as plain data of a given shape. It gets properties as the guest's own code
 * would, so getters, prototypes and proxies work, and it never sees what the shape doesn't name.
 */
export class ValueReader {
  private readonly vm: Vm;
  private readonly writer: ValueWriter;
  private readonly resources: ResourceTable;
  private readonly meter: Meter;
  private readonly x: InternedString;
  private readonly y: InternedString;
  private readonly budget: ReadBudget;
  private readonly lazyFields: LazyFields;

  constructor(
    vm: Vm,
    writer: ValueWriter,
    resources: ResourceTable,
    lazyFields: LazyFields,
    meter: Meter,
  ) {
    this.vm = vm;
    this.lazyFields = lazyFields;
    this.writer = writer;
    this.resources = resources;
    this.meter = meter;
    this.budget = new ReadBudget(meter);
    const [x, y] = [writer.intern("x"), writer.intern("y")];
    if (!x || !y) throw new Error("A cell's fields must be among the first that are interned.");
    this.x = x;
    this.y = y;
  }

  /**
   * Reads values that lie side by side, and charges for them. Those beyond `count` are undefined.
   * @throws A `ShapeError`, or a `GuestException` from a getter.
   */
  readAll(shapes: readonly ShapeNode[], values: Pointer, count: number): unknown[] {
    const results: unknown[] = [];
    this.budget.begin();
    try {
      for (const shape of shapes) {
        const index = results.length;
        const value =
          index < count ? values + VALUE_BYTES * index : this.vm.wasm.QTS_GetUndefined();
        results.push(this.read(shape, value, ""));
      }
      return results;
    } finally {
      this.budget.end();
    }
  }

  /** @param name The field that holds the value, for errors. */
  private read(shape: ShapeNode, value: Pointer, name: string): unknown {
    const { vm } = this;
    const tag = vm.tagOf(value);
    this.budget.count(1);
    switch (shape.kind) {
      case "number":
        return this.readNumber(value);
      case "boolean":
        return tag === Tag.object || Boolean(this.readPrimitive(value));
      case "primitive":
        return this.readPrimitive(value);
      case "json":
        return tag === Tag.object ? this.readJson(value) : this.readPrimitive(value);
      case "text":
        return this.readText(value, shape.maxLength);
      case "word": {
        const word = this.readPrimitive(value);
        if (typeof word !== "string" || !shape.words.includes(word)) return shape.otherwise;
        // Next time it is known by its address.
        this.writer.intern(word);
        return word;
      }
      case "optional":
        if (tag === Tag.null || tag === Tag.undefined) return undefined;
        return this.read(shape.present, value, name);
      case "orPrimitive":
        return tag === Tag.object
          ? this.read(shape.object, value, name)
          : this.readPrimitive(value);
      case "resource": {
        const resource = this.resources.get(vm.wasm.QTS_GetHostRefId(value));
        if (resource instanceof shape.type) return resource;
        throw this.mismatch("a game", value, name);
      }
      case "list":
        if (tag !== Tag.object) throw this.mismatch("a list", value, name);
        return this.readList(shape.item, shape.maxLength, value, name);
      case "cell":
        if (tag === Tag.null || tag === Tag.undefined) throw this.mismatch("a cell", value, name);
        this.meter.spend(PRICES.coordinatesRead);
        return { x: this.readCoordinate(value, this.x), y: this.readCoordinate(value, this.y) };
      case "record":
        if (tag === Tag.null || tag === Tag.undefined) throw this.mismatch(shape.noun, value, name);
        return this.readRecord(shape, value);
    }
  }

  private readAndFree(shape: ShapeNode, value: Pointer, name: string): unknown {
    try {
      return this.read(shape, value, name);
    } finally {
      this.vm.free(value);
    }
  }

  /** Reads the slot of an object or array, which the guest's getters could empty meanwhile. */
  private readSlot(shape: ShapeNode, slot: Pointer, name: string): unknown {
    const { vm } = this;
    const runsNoGuestCode =
      vm.tagOf(slot) === Tag.object
        ? shape.kind === "cell" && this.findInt(slot, this.x) && this.findInt(slot, this.y)
        : shape.kind !== "cell" && shape.kind !== "record" && shape.kind !== "optional";
    if (runsNoGuestCode) return this.read(shape, slot, name);
    return this.readAndFree(shape, vm.wasm.QTS_DupValuePointer(vm.addresses.context, slot), name);
  }

  /** The slot of a value's own property, or 0. */
  private findSlot(value: Pointer, key: InternedString | undefined, type: PropertyType): Pointer {
    const { vm } = this;
    if (!key || vm.tagOf(value) !== Tag.object) return 0;
    return vm.heap.findProperty(vm.payloadOf(value), key.atom, type);
  }

  /** The same, if it holds a small whole number. */
  private findInt(value: Pointer, key: InternedString | undefined): Pointer {
    const slot = this.findSlot(value, key, PropertyType.data);
    return slot !== 0 && this.vm.tagOf(slot) === Tag.int ? slot : 0;
  }

  private readNumber(value: Pointer): number {
    const { vm } = this;
    if (vm.tagOf(value) === Tag.int) return vm.payloadOf(value);
    return vm.wasm.QTS_GetFloat64(vm.addresses.context, value);
  }

  private readCoordinate(cell: Pointer, key: InternedString): number {
    const { vm } = this;
    const slot = this.findInt(cell, key);
    if (slot !== 0) return vm.payloadOf(slot);
    const value = vm.unlessThrown(vm.wasm.QTS_GetProp(vm.addresses.context, cell, key.value));
    const coordinate = this.readNumber(value);
    vm.free(value);
    return coordinate;
  }

  private readText(value: Pointer, maxLength: number): string {
    const { vm } = this;
    const interned = vm.tagOf(value) === Tag.string && vm.interned.texts.get(vm.payloadOf(value));
    if (interned) return interned.slice(0, maxLength);
    // Decoding costs as much again.
    this.budget.count(1);
    return vm.readString(value, maxLength);
  }

  private readPrimitive(value: Pointer): unknown {
    switch (this.vm.tagOf(value)) {
      case Tag.string:
      case Tag.rope:
        return this.readText(value, MAX_PRIMITIVE_LENGTH);
      case Tag.boolean:
        return this.vm.payloadOf(value) !== 0;
      case Tag.null:
        return null;
      case Tag.object:
        return {};
      case Tag.undefined:
      case Tag.symbol:
      case Tag.bigInt:
      case Tag.shortBigInt:
        return undefined;
      default:
        return this.readNumber(value);
    }
  }

  private readJson(value: Pointer): unknown {
    const json = this.readAndFree(JSON_TEXT, this.vm.invoke("toJson", value), "") as string;
    this.budget.count(Math.ceil(json.length / CHARACTERS_PER_VALUE));
    return json === "" ? undefined : JSON.parse(json);
  }

  private readList(item: ShapeNode, maxLength: number, array: Pointer, name: string): unknown[] {
    const { vm } = this;
    const ownLength = this.lengthOf(array);
    if (ownLength === null) {
      return this.readAndFree(
        list(item, maxLength),
        vm.invoke("toArray", array),
        name,
      ) as unknown[];
    }
    const items: unknown[] = [];
    const length = Math.min(maxLength, ownLength);
    for (let index = 0; index < length; index++) {
      items.push(this.readItem(item, array, index, name));
    }
    return items;
  }

  private lengthOf(array: Pointer): number | null {
    const { vm } = this;
    const slot = this.findInt(array, vm.interned.strings.get("length"));
    if (slot !== 0) return vm.payloadOf(slot);
    const value = this.get(array, "length");
    const length = vm.tagOf(value) === Tag.int ? vm.payloadOf(value) : null;
    vm.free(value);
    return length;
  }

  private readItem(shape: ShapeNode, array: Pointer, index: number, name: string): unknown {
    const { vm } = this;
    const slot = vm.heap.findItem(vm.payloadOf(array), index);
    if (slot !== 0) return this.readSlot(shape, slot, name);
    const value = vm.unlessThrown(vm.wasm.QTS_GetPropNumber(vm.addresses.context, array, index));
    return this.readAndFree(shape, value, name);
  }

  private readRecord({ fields, others }: RecordNode, object: Pointer): unknown {
    const record: Record<string, unknown> = {};
    for (const [name, shape] of fields) record[name] = this.readField(shape, object, name);
    if (!others) return record;
    const names = this.readAndFree(KEYS, this.vm.invoke("keysOf", object), "") as string[];
    for (const name of names) {
      if (fields.has(name) || name in Object.prototype) continue;
      record[name] = this.readField(others, object, name);
    }
    return record;
  }

  private readField(shape: ShapeNode, object: Pointer, name: string): unknown {
    const key = this.vm.interned.strings.get(name);
    const slot = this.findSlot(object, key, PropertyType.data);
    if (slot !== 0) return this.readSlot(shape, slot, name);
    // The guest can't have changed what it has not read, so the host takes its own copy.
    const accessors = this.findSlot(object, key, PropertyType.accessor);
    const unread = accessors !== 0 && this.lazyFields.unreadIn(accessors);
    if (unread && unread.key === name) return unread.value;
    return this.readAndFree(shape, this.get(object, name), name);
  }

  private get(object: Pointer, name: string): Pointer {
    const { vm } = this;
    const internedKey = vm.interned.strings.get(name)?.value;
    const key = internedKey ?? this.writer.write(name);
    const value = vm.wasm.QTS_GetProp(vm.addresses.context, object, key);
    if (internedKey === undefined) vm.free(key);
    return vm.unlessThrown(value);
  }

  private mismatch(noun: string, value: Pointer, name: string): ShapeError {
    return new ShapeError(quote(this.readPrimitive(value)), name, noun);
  }
}
