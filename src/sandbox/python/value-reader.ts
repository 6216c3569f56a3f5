import { isRecord } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import type { Meter } from "../host-call.ts";
import { type HostResource, LazyField, type ResourceTable } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { MAX_PRIMITIVE_LENGTH, ReadBudget } from "../read-budget.ts";
import { JSON_VALUE, list, type RecordNode, ShapeError, type ShapeNode, text } from "../shape.ts";
import type { Binding } from "./binding.ts";
import { toCamelCase } from "./names.ts";
import type { ValueWriter } from "./value-writer.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/** Deeper than any rule's state, and it ends a list that holds itself. */
const MAX_JSON_DEPTH = 16;
const MAX_FIELDS = 1000;
const FIELD_NAME = text(100);
const JSON_ENTRY = list(JSON_VALUE, 2);
const JSON_RECORD: RecordNode = {
  kind: "record",
  noun: "an object",
  fields: new Map(),
  others: JSON_VALUE,
};

/**
 * Reads Python's values as plain data of a given shape. It gets attributes as the guest's own code
 * would. A value of 0 is an attribute or argument that is missing.
 */
export class ValueReader {
  private readonly vm: Vm;
  private readonly binding: Binding;
  private readonly writer: ValueWriter;
  private readonly resources: ResourceTable;
  private readonly meter: Meter;
  private readonly budget: ReadBudget;
  private jsonDepth = 0;

  constructor(
    vm: Vm,
    binding: Binding,
    writer: ValueWriter,
    resources: ResourceTable,
    meter: Meter,
  ) {
    this.vm = vm;
    this.binding = binding;
    this.writer = writer;
    this.resources = resources;
    this.meter = meter;
    this.budget = new ReadBudget(meter);
  }

  /**
   * Reads a borrowed reference, and charges for it.
   * @throws A `ShapeError`, or a `PythonException` from the guest's code.
   */
  readValue(shape: ShapeNode, value: Pointer): unknown {
    this.budget.begin();
    try {
      return this.read(shape, value, "");
    } finally {
      this.budget.end();
    }
  }

  /** The number in a `Handle`, or 0. */
  handleOf(value: Pointer): number {
    const { vm } = this;
    if (value === 0 || vm.typeOf(value) !== this.binding.objects.Handle) return 0;
    return vm.tupleLength(value) === 1 ? this.readNumber(vm.tupleItem(value, 0), "") : 0;
  }

  resourceOf(value: Pointer): HostResource | undefined {
    return this.resources.get(this.handleOf(value));
  }

  /** @param name The field that holds the value, for errors. */
  private read(shape: ShapeNode, value: Pointer, name: string): unknown {
    const isAbsent = value === 0 || value === this.binding.constants.none;
    this.budget.count(1);
    switch (shape.kind) {
      case "number":
        return isAbsent ? NaN : this.readNumber(value, name);
      case "boolean":
        return !isAbsent && this.readBoolean(value);
      case "primitive":
        return this.readPrimitive(value);
      case "json":
        return this.readJson(value, name);
      case "text":
        if (!this.is(value, "str")) throw this.mismatch("text", value, name);
        return this.readText(value, shape.maxLength);
      case "word": {
        const word = this.readPrimitive(value);
        return typeof word === "string" && shape.words.includes(word) ? word : shape.otherwise;
      }
      case "optional":
        return isAbsent ? undefined : this.read(shape.present, value, name);
      case "orPrimitive": {
        const primitive = this.readPrimitive(value);
        return isRecord(primitive) ? this.read(shape.object, value, name) : primitive;
      }
      case "resource": {
        const resource = this.resourceOf(value);
        if (resource instanceof shape.type) return resource;
        throw this.mismatch("a game", value, name);
      }
      case "list":
        if (isAbsent || this.is(value, "str")) throw this.mismatch("a list", value, name);
        return this.readList(shape.item, shape.maxLength, value, name);
      case "cell":
        this.meter.spend(PRICES.coordinatesRead);
        return this.readCell(value, name);
      case "record":
        if (isAbsent) throw this.mismatch(shape.noun, value, name);
        return this.readRecord(shape, value, name);
    }
  }

  private is(value: Pointer, type: keyof Binding["objects"]): boolean {
    if (value === 0) return false;
    const [actual, wanted] = [this.vm.typeOf(value), this.binding.objects[type]];
    return actual === wanted || this.vm.wasm.PyType_IsSubtype(actual, wanted) !== 0;
  }

  private isNumber(value: Pointer): boolean {
    return this.is(value, "int") || this.is(value, "float");
  }

  /** It costs no fuel, since reading the items pays for the same checks. */
  private isPairOfNumbers(tuple: Pointer): boolean {
    const { vm } = this;
    if (vm.tupleLength(tuple) !== 2) return false;
    const { fuel } = vm;
    const isPair = this.isNumber(vm.tupleItem(tuple, 0)) && this.isNumber(vm.tupleItem(tuple, 1));
    vm.fuel = fuel;
    return isPair;
  }

  /** Calls back with a new reference, and releases it. After a trap that would trap again. */
  private using<Result>(value: Pointer, use: (value: Pointer) => Result): Result {
    const result = use(value);
    this.vm.wasm.Py_DecRef(value);
    return result;
  }

  private readNumber(value: Pointer, name: string): number {
    const { vm } = this;
    if (!this.isNumber(value)) throw this.mismatch("a number", value, name);
    const number = vm.wasm.PyFloat_AsDouble(value);
    return number === -1 && vm.wasm.PyErr_Occurred() !== 0 ? vm.throwRaised() : number;
  }

  private readBoolean(value: Pointer): boolean {
    const truth = this.vm.wasm.PyObject_IsTrue(value);
    return truth < 0 ? this.vm.throwRaised() : truth > 0;
  }

  private readText(value: Pointer, maxLength: number): string {
    const interned = this.writer.internedAt.get(value);
    if (interned !== undefined) return interned.slice(0, maxLength);
    // Decoding costs as much again.
    this.budget.count(1);
    return this.vm.readString(value, maxLength, this.binding.replaceErrors);
  }

  private readPrimitive(value: Pointer): unknown {
    const { constants } = this.binding;
    if (value === 0) return undefined;
    if (value === constants.none) return null;
    if (value === constants.true || value === constants.false) return value === constants.true;
    if (this.is(value, "str")) return this.readText(value, MAX_PRIMITIVE_LENGTH);
    return this.isNumber(value) ? this.readNumber(value, "") : {};
  }

  private readJson(value: Pointer, name: string): unknown {
    const primitive = this.readPrimitive(value);
    if (typeof primitive !== "object" || primitive === null) return primitive;
    if (this.jsonDepth >= MAX_JSON_DEPTH) return undefined;
    this.jsonDepth++;
    try {
      if (this.is(value, "Record") || this.is(value, "Cell")) {
        return this.readRecord(JSON_RECORD, value, name);
      }
      if (this.is(value, "list")) return this.readList(JSON_VALUE, Infinity, value, name);
      if (this.is(value, "tuple")) {
        return this.isPairOfNumbers(value)
          ? this.readCell(value, name)
          : this.readList(JSON_VALUE, Infinity, value, name);
      }
      return this.is(value, "dict") ? this.readDict(value, name) : undefined;
    } finally {
      this.jsonDepth--;
    }
  }

  /** Its keys stay as they are. One that is no text is left out. */
  private readDict(dict: Pointer, name: string): unknown {
    const entries = this.using(this.vm.checked(this.vm.wasm.PyDict_Items(dict)), (items) =>
      this.readList(JSON_ENTRY, Infinity, items, name),
    ) as unknown[][];
    return Object.fromEntries(
      entries.flatMap(([key, value]) => (typeof key === "string" ? [[key, value]] : [])),
    );
  }

  private readList(item: ShapeNode, maxLength: number, value: Pointer, name: string): unknown[] {
    const { vm } = this;
    // A tuple can't change while it is read.
    return this.using(vm.checked(vm.wasm.PySequence_Tuple(value)), (tuple) => {
      const items: unknown[] = [];
      const length = Math.min(maxLength, vm.tupleLength(tuple));
      while (items.length < length) {
        items.push(this.read(item, vm.tupleItem(tuple, items.length), name));
      }
      return items;
    });
  }

  private readCell(value: Pointer, name: string): { x: number; y: number } {
    const { vm } = this;
    if (this.is(value, "list")) {
      return this.using(vm.checked(vm.wasm.PySequence_Tuple(value)), (tuple) =>
        this.readCell(tuple, name),
      );
    }
    if (!this.is(value, "tuple") || vm.tupleLength(value) !== 2) {
      throw this.mismatch("a cell, such as (3, 4)", value, name);
    }
    const x = this.readNumber(vm.tupleItem(value, 0), name);
    return { x, y: this.readNumber(vm.tupleItem(value, 1), name) };
  }

  private readRecord({ fields, others }: RecordNode, object: Pointer, name: string): unknown {
    const isCell = this.is(object, "tuple");
    const record: Record<string, unknown> = isCell ? this.readCell(object, name) : {};
    for (const [field, shape] of fields) {
      if (!isCell || !(field in record)) record[field] = this.readField(shape, object, field);
    }
    if (!others || !(this.is(object, "Record") || this.is(object, "CellWithFields"))) return record;
    for (const field of this.fieldsOf(object)) {
      if (!(field in record)) record[field] = this.readField(others, object, field);
    }
    return record;
  }

  private fieldsOf(object: Pointer): string[] {
    const { vm } = this;
    const names = this.using(vm.checked(vm.wasm.PyObject_GenericGetDict(object, 0)), (dict) =>
      this.readList(FIELD_NAME, MAX_FIELDS, dict, ""),
    ) as string[];
    return names.map((name) => toCamelCase(name.replace(/^_+/, "")));
  }

  private readField(shape: ShapeNode, object: Pointer, field: string): unknown {
    const { vm } = this;
    const { scratch } = this.binding;
    const attribute = this.writer.attributeOf(field, vm.typeOf(object));
    if (vm.wasm.PyObject_GetOptionalAttr(object, attribute, scratch) < 0) vm.throwRaised();
    const value = vm.wordAt(scratch);
    vm.wasm.Py_DecRef(attribute);
    return this.using(value, () => {
      const lazy = this.resourceOf(value);
      if (!(lazy instanceof LazyField) || lazy.key !== field) return this.read(shape, value, field);
      // The guest can't have changed what it has not read, so the host takes its own copy.
      if (!lazy.isCompacted) return lazy.value;
      return this.using(this.writer.write(lazy.value, field), (made) =>
        this.read(shape, made, field),
      );
    });
  }

  private mismatch(noun: string, value: Pointer, name: string): ShapeError {
    const given = this.readPrimitive(value);
    if (given === null || given === undefined) return new ShapeError("None", name, noun);
    return new ShapeError(typeof given === "object" ? "something else" : quote(given), name, noun);
  }
}
