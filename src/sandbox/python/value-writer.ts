import { HostResource, LazyField, type ResourceTable } from "../host-resource.ts";
import type { Binding } from "./binding.ts";
import { toSnakeCase } from "./names.ts";
import type { Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/** Field names, and words such as "up". They are never freed, so there is a limit. */
const INTERNABLE = /^[\w-]{1,32}$/;
const MAX_INTERNED = 512;

/** The place whose objects are dicts. A twist's items and memory have keys of its own choice. */
const PLAIN = "plain";

/** The attribute for each field that the host has written or read, which are few. */
const attributes = new Map<string, string>();

/** Builds the host's JSON data as Python's values, in the classes of `snakeyard/_values.py`. */
export class ValueWriter {
  /** The interned strings, by their address. */
  readonly internedAt = new Map<Pointer, string>();
  private readonly vm: Vm;
  private readonly binding: Binding;
  private readonly resources: ResourceTable;

  constructor(vm: Vm, binding: Binding, resources: ResourceTable) {
    this.vm = vm;
    this.binding = binding;
    this.resources = resources;
    for (const [text, string] of vm.interned) this.internedAt.set(string, text);
  }

  /**
   * Returns a new reference.
   * @param name The field, hook or host call that the value comes in, which decides its class.
   */
  write(value: unknown, name = "", lazyFields?: ReadonlySet<string>): Pointer {
    const { vm } = this;
    const { wasm } = vm;
    const { constants, objects } = this.binding;
    if (typeof value === "number") return this.writeNumber(value);
    if (typeof value === "string") return this.writeString(value);
    // The constants are immortal, and need no counting.
    if (typeof value === "boolean") return value ? constants.true : constants.false;
    if (typeof value !== "object" || value === null) return constants.none;
    if (value instanceof HostResource) {
      return vm.newTuple(objects.Handle, [this.writeNumber(this.resources.add(value))]);
    }
    if (!Array.isArray(value)) {
      return this.writeObject(value as Record<string, unknown>, name, lazyFields);
    }
    const list = vm.checked(wasm.PyList_New(value.length));
    for (let index = 0; index < value.length; index++) {
      wasm.PyList_SetItem(list, index, this.write(value[index], name, lazyFields));
    }
    return list;
  }

  /** Python's one copy of a string, which is compared by its address. 0 if it can't be interned. */
  intern(text: string): Pointer {
    const { vm } = this;
    const known = vm.interned.get(text);
    if (known !== undefined) return known;
    if (vm.interned.size >= MAX_INTERNED || !INTERNABLE.test(text)) return 0;

    const { scratch } = this.binding;
    const copy = vm.newString(text);
    vm.words[scratch >> 2] = copy;
    vm.wasm.PyUnicode_InternInPlace(scratch);
    const string = vm.wordAt(scratch);
    vm.interned.set(text, string);
    this.internedAt.set(string, text);
    return string;
  }

  /** The attribute that holds a field of an object of this class. The caller releases it. */
  attributeOf(field: string, type: Pointer): Pointer {
    let attribute = attributes.get(field);
    if (attribute === undefined) {
      attribute = toSnakeCase(field);
      if (attributes.size < MAX_INTERNED) attributes.set(field, attribute);
    }
    return this.writeString(this.isLazy(field, type) ? `_${attribute}` : attribute);
  }

  isLazy(field: string, type: Pointer): boolean {
    const owner = this.binding.lazyOwners.get(field);
    return owner !== undefined && this.vm.wasm.PyType_IsSubtype(type, owner) !== 0;
  }

  private writeString(text: string): Pointer {
    const interned = this.intern(text);
    if (interned === 0) return this.vm.newString(text);
    this.vm.wasm.Py_IncRef(interned);
    return interned;
  }

  private writeNumber(value: number): Pointer {
    const { wasm } = this.vm;
    if ((value | 0) === value) return wasm.PyLong_FromLong(value);
    return Number.isInteger(value) ? wasm.PyLong_FromDouble(value) : wasm.PyFloat_FromDouble(value);
  }

  private writeObject(
    fields: Record<string, unknown>,
    name: string,
    lazyFields: ReadonlySet<string> | undefined,
  ): Pointer {
    const { vm } = this;
    const { wasm } = vm;
    const { objects, classes } = this.binding;
    let type = classes.get(name);
    if (type === objects.dict) return this.writeDict(fields, name);

    const { x, y } = fields;
    const isCell = typeof x === "number" && typeof y === "number";
    type ??= !isCell ? objects.Record : hasOnlyTwo(fields) ? objects.Cell : objects.CellWithFields;
    const object = isCell
      ? vm.newTuple(type, [this.writeNumber(x), this.writeNumber(y)])
      : vm.checked(wasm.PyType_GenericAlloc(type, 0));
    for (const field in fields) {
      const given = fields[field];
      if (given === undefined || (isCell && (field === "x" || field === "y"))) continue;
      const isDeferred =
        typeof given === "object" &&
        given !== null &&
        lazyFields?.has(field) &&
        this.isLazy(field, type);
      const place = name === "twists" ? PLAIN : field;
      const value = this.write(isDeferred ? new LazyField(given, field) : given, place, lazyFields);
      const attribute = this.attributeOf(field, type);
      if (wasm.PyObject_SetAttr(object, attribute, value) < 0) vm.throwRaised();
      wasm.Py_DecRef(attribute);
      wasm.Py_DecRef(value);
    }
    return object;
  }

  private writeDict(fields: Record<string, unknown>, name: string): Pointer {
    const { wasm } = this.vm;
    const dict = this.vm.checked(wasm.PyDict_New());
    for (const [field, given] of Object.entries(fields)) {
      if (given === undefined) continue;
      const [key, value] = [this.write(field), this.write(given, name)];
      wasm.PyDict_SetItem(dict, key, value);
      wasm.Py_DecRef(key);
      wasm.Py_DecRef(value);
    }
    return dict;
  }
}

function hasOnlyTwo(fields: object): boolean {
  return Object.keys(fields).length === 2;
}
