import { quote } from "../../util/text.ts";
import type { Meter } from "../host-call.ts";
import type { LazyField, ResourceTable } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { MAX_PRIMITIVE_LENGTH, MAX_VALUES, ReadBudget } from "../read-budget.ts";
import { list, type RecordNode, ShapeError, type ShapeNode, text } from "../shape.ts";
import { PlacedField, type ValueWriter } from "./value-writer.ts";
import { Tag, VALUE_BYTES, type Vm } from "./vm.ts";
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
  private readonly x: Pointer;
  private readonly y: Pointer;
  private readonly budget: ReadBudget;
  /** The property that is being got, and its lazy field if the guest has not read that yet. */
  private owner: Pointer = 0;
  private key = "";
  private unread: LazyField | null = null;

  constructor(vm: Vm, writer: ValueWriter, resources: ResourceTable, meter: Meter) {
    this.vm = vm;
    this.writer = writer;
    this.resources = resources;
    this.meter = meter;
    this.budget = new ReadBudget(meter);
    this.x = writer.intern("x");
    this.y = writer.intern("y");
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

  /**
   * Whether it is this reader that asks for a lazy field. The guest can't have changed what it has
   * not read, so the reader then takes the host's own value, and nothing has to cross.
   */
  intercepts(field: LazyField): boolean {
    const isWanted =
      field instanceof PlacedField && field.owner === this.owner && field.key === this.key;
    if (!isWanted || field.isCompacted) return false;
    this.unread = field;
    return true;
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

  private readNumber(value: Pointer): number {
    const { vm } = this;
    if (vm.tagOf(value) === Tag.int) return vm.payloadOf(value);
    return vm.wasm.QTS_GetFloat64(vm.addresses.context, value);
  }

  private readCoordinate(cell: Pointer, key: Pointer): number {
    const { vm } = this;
    const value = vm.unlessThrown(vm.wasm.QTS_GetProp(vm.addresses.context, cell, key));
    const coordinate = this.readNumber(value);
    vm.free(value);
    return coordinate;
  }

  private readText(value: Pointer, maxLength: number): string {
    const { vm } = this;
    const interned =
      vm.tagOf(value) === Tag.string && this.writer.internedAt.get(vm.payloadOf(value));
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
    const lengthValue = this.get(array, "length");
    const hasLength = vm.tagOf(lengthValue) === Tag.int;
    const length = Math.min(maxLength, vm.payloadOf(lengthValue));
    vm.free(lengthValue);
    if (!hasLength) {
      return this.readAndFree(
        list(item, maxLength),
        vm.invoke("toArray", array),
        name,
      ) as unknown[];
    }
    const items: unknown[] = [];
    for (let index = 0; index < length; index++) {
      const value = vm.unlessThrown(vm.wasm.QTS_GetPropNumber(vm.addresses.context, array, index));
      items.push(this.readAndFree(item, value, name));
    }
    return items;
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
    this.owner = this.vm.payloadOf(object);
    this.key = name;
    const value = this.get(object, name);
    const { unread } = this;
    if (!unread) return this.readAndFree(shape, value, name);
    this.unread = null;
    this.vm.free(value);
    return unread.value;
  }

  private get(object: Pointer, name: string): Pointer {
    const { vm } = this;
    try {
      const internedKey = vm.interned.get(name);
      const key = internedKey ?? this.writer.write(name);
      const value = vm.wasm.QTS_GetProp(vm.addresses.context, object, key);
      if (internedKey === undefined) vm.free(key);
      return vm.unlessThrown(value);
    } finally {
      this.owner = 0;
    }
  }

  private mismatch(noun: string, value: Pointer, name: string): ShapeError {
    return new ShapeError(quote(this.readPrimitive(value)), name, noun);
  }
}
