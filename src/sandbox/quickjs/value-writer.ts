import { HostResource, LazyField, type ResourceTable } from "../host-resource.ts";
import { Tag, VALUE_BYTES, type Vm } from "./vm.ts";
import type { Pointer } from "./wasm-module.ts";

/** Field names, and words such as "up". Interning is free of charge, so it has limits. */
const INTERNABLE = /^[\w-]{1,32}$/;
const MAX_INTERNED = 512;

/** A lazy field, with the address of the object that has it. */
export class PlacedField extends LazyField {
  readonly owner: Pointer;

  constructor(value: object, owner: Pointer, key: string) {
    super(value, key);
    this.owner = owner;
  }
}

/** Builds the host's JSON data, whatever its fields, as QuickJS's values. */
export class ValueWriter {
  /** The interned strings, by the address of QuickJS's own copy. */
  readonly internedAt = new Map<Pointer, string>();
  private readonly vm: Vm;
  private readonly resources: ResourceTable;

  constructor(vm: Vm, resources: ResourceTable) {
    this.vm = vm;
    this.resources = resources;
    for (const [text, value] of vm.interned) this.internedAt.set(vm.payloadOf(value), text);
  }

  /** The caller frees the result. */
  write(value: unknown, lazyFields?: ReadonlySet<string>): Pointer {
    const { wasm, addresses } = this.vm;
    const borrowed = this.borrow(value);
    return borrowed
      ? wasm.QTS_DupValuePointer(addresses.context, borrowed)
      : this.create(value, lazyFields);
  }

  /**
   * QuickJS's one copy of a string, which compares and looks up as cheaply as a literal. It is never
   * freed. 0 if the string can't be interned.
   */
  intern(text: string): Pointer {
    const { vm } = this;
    const known = vm.interned.get(text);
    if (known !== undefined) return known;
    if (vm.interned.size >= MAX_INTERNED || !INTERNABLE.test(text)) return 0;

    const { fuel } = vm;
    vm.fuel = Number.MAX_SAFE_INTEGER;
    try {
      const copy = vm.newString(text);
      const value = vm.invoke("intern", copy);
      vm.free(copy);
      vm.interned.set(text, value);
      this.internedAt.set(vm.payloadOf(value), text);
      return value;
    } finally {
      vm.fuel = fuel;
    }
  }

  /** A value that needs no freeing, and is good until the next. 0 if it has to be created. */
  private borrow(value: unknown): Pointer {
    const slot = this.vm.addresses.scratch;
    switch (typeof value) {
      case "number":
        return (value | 0) === value ? this.fill(slot, Tag.int, value) : 0;
      case "string":
        return this.intern(value);
      case "boolean":
        return this.fill(slot, Tag.boolean, Number(value));
      case "object":
        return value === null ? this.fill(slot, Tag.null, 0) : 0;
      default:
        return this.fill(slot, Tag.undefined, 0);
    }
  }

  private fill(slot: Pointer, tag: number, payload: number): Pointer {
    const { words } = this.vm;
    words[slot >> 2] = payload;
    words[(slot >> 2) + 1] = tag;
    return slot;
  }

  private create(value: unknown, lazyFields: ReadonlySet<string> | undefined): Pointer {
    const { vm } = this;
    const { wasm } = vm;
    const { context, scratch } = vm.addresses;
    if (typeof value === "number") return wasm.QTS_NewFloat64(context, value);
    if (typeof value === "string") return vm.newString(value);
    if (Array.isArray(value)) {
      const array = wasm.QTS_NewArray(context);
      for (let index = 0; index < value.length; index++) {
        const borrowed = this.borrow(value[index]);
        const item = borrowed || this.create(value[index], lazyFields);
        wasm.QTS_SetProp(context, array, this.fill(scratch + VALUE_BYTES, Tag.int, index), item);
        if (!borrowed) vm.free(item);
      }
      return array;
    }
    if (value instanceof HostResource)
      return wasm.QTS_NewHostRef(context, this.resources.add(value));

    const object = wasm.QTS_NewObject(context);
    const fields = value as Record<string, unknown>;
    for (const name in fields) {
      const field = fields[name];
      const internedKey = this.intern(name);
      const key = internedKey || vm.newString(name);
      const borrowed = this.borrow(field);
      if (borrowed) wasm.QTS_SetProp(context, object, key, borrowed);
      else if (typeof field === "object" && field !== null && lazyFields?.has(name)) {
        this.defineLazy(object, key, new PlacedField(field, vm.payloadOf(object), name));
      } else {
        const created = this.create(field, lazyFields);
        wasm.QTS_SetProp(context, object, key, created);
        vm.free(created);
      }
      if (!internedKey) vm.free(key);
    }
    return object;
  }

  private defineLazy(object: Pointer, key: Pointer, field: LazyField): void {
    const { vm } = this;
    const { wasm } = vm;
    const { context } = vm.addresses;
    const handle = this.create(field, undefined);
    const accessors = vm.invoke("makeAccessors", handle);
    const get = wasm.QTS_GetPropNumber(context, accessors, 0);
    const set = wasm.QTS_GetPropNumber(context, accessors, 1);
    wasm.QTS_DefineProp(context, object, key, wasm.QTS_GetUndefined(), get, set, 1, 1, 0);
    for (const value of [handle, accessors, get, set]) vm.free(value);
  }
}
