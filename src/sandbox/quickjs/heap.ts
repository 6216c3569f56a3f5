/**
 * Makes and reads QuickJS's objects straight in its memory. Its own functions take a call for each
 * property, and are ten times slower.
 */
import type { Pointer, QuickJsExports } from "./wasm-module.ts";

/** A `JSValue` is two words: a number or an address, then one of these tags. */
export const VALUE_BYTES = 8;
export const Tag = {
  bigInt: -9,
  symbol: -8,
  string: -7,
  rope: -6,
  object: -1,
  int: 0,
  boolean: 1,
  null: 2,
  undefined: 3,
  exception: 6,
  shortBigInt: 7,
} as const;

export const PropertyType = { data: 0, accessor: 1 } as const;
export type PropertyType = (typeof PropertyType)[keyof typeof PropertyType];

/** Offsets in the structs of `quickjs.c`, as the pinned version is built. */
const JS_CONTEXT = { arrayShape: 36 };
const JS_OBJECT = {
  kind: 4,
  weakReferences: 16,
  shape: 20,
  slots: 24,
  capacity: 32,
  items: 36,
  count: 40,
};
const JS_SHAPE = { hashMask: 24, properties: 48 };
const JS_SHAPE_PROPERTY = { bytes: 8, atom: 4, nextMask: 0x3ff_ffff, typeShift: 30 };
const CLASS = { object: 1, array: 2 };
// The word `kind` has the class in its upper half, and flags below.
const EXTENSIBLE_OBJECT = { mask: 0xffff_0100 | 0, bits: (CLASS.object << 16) | 0x100 };
const FAST_ARRAY = { mask: 0xffff_0800 | 0, bits: (CLASS.array << 16) | 0x800 };

/** A guest can make a chain of any length, and the host's walk along it is not metered. */
const MAX_PROBES = 8;

/** An object or array is the address of its struct here, and a slot is that of a `JSValue`. */
export class Heap {
  private readonly wasm: QuickJsExports;
  private readonly words: Int32Array;

  constructor(wasm: QuickJsExports, words: Int32Array) {
    this.wasm = wasm;
    this.words = words;
  }

  /** Adds a reference to an object, a string or a shape. */
  retain(address: Pointer): Pointer {
    this.words[address >> 2] = this.wordAt(address) + 1;
    return address;
  }

  /** Whether an object, a string or a shape has more than one reference. */
  isShared(address: Pointer): boolean {
    return this.wordAt(address) > 1;
  }

  /** Whether it is an ordinary object, to which nothing refers but its one holder. */
  isReusable(object: Pointer): boolean {
    const kind = this.wordAt(object + JS_OBJECT.kind) & EXTENSIBLE_OBJECT.mask;
    if (kind !== EXTENSIBLE_OBJECT.bits || this.isShared(object)) return false;
    return this.wordAt(object + JS_OBJECT.weakReferences) === 0;
  }

  /** Sets a slot to a payload and a tag, or to a getter and a setter. */
  fill(slot: Pointer, low: number, high: number): Pointer {
    this.words[slot >> 2] = low;
    this.words[(slot >> 2) + 1] = high;
    return slot;
  }

  /** QuickJS's hidden class: the names and kinds of an object's properties. */
  shapeOf(object: Pointer): Pointer {
    return this.wordAt(object + JS_OBJECT.shape);
  }

  /** The first of an object's slots, which are in the order of its shape. */
  slotsOf(object: Pointer): Pointer {
    return this.wordAt(object + JS_OBJECT.slots);
  }

  /** QuickJS's number for the name of an object's first property. */
  firstAtomOf(object: Pointer): number {
    return this.wordAt(this.shapeOf(object) + JS_SHAPE.properties + JS_SHAPE_PROPERTY.atom);
  }

  /** The caller must fill every slot before QuickJS runs again. */
  newObject(context: Pointer, shape: Pointer): Pointer {
    return this.wasm.newObjectFromShape(context, this.retain(shape), CLASS.object);
  }

  /** Room for an array's items. */
  newSlots(context: Pointer, count: number): Pointer {
    return count === 0 ? 0 : this.wasm.jsMalloc(context, count * VALUE_BYTES);
  }

  /** @param items From `newSlots`, and filled. The array takes them over. */
  newArray(context: Pointer, items: Pointer, count: number): Pointer {
    const { words } = this;
    const shape = this.retain(this.wordAt(context + JS_CONTEXT.arrayShape));
    const array = this.wasm.newObjectFromShape(context, shape, CLASS.array);
    words[(array + JS_OBJECT.items) >> 2] = items;
    words[(array + JS_OBJECT.capacity) >> 2] = words[(array + JS_OBJECT.count) >> 2] = count;
    // Its one property is `length`.
    words[this.slotsOf(array) >> 2] = count;
    return array;
  }

  /** The slot of an object's own property of this type. 0 where only QuickJS can tell the value. */
  findProperty(object: Pointer, atom: number, type: PropertyType): Pointer {
    const shape = this.shapeOf(object);
    // The hash table lies before the shape, and its entries count from 1.
    let entry = this.wordAt(shape - 4 - 4 * (atom & this.wordAt(shape + JS_SHAPE.hashMask)));
    for (let probes = 0; entry !== 0 && probes < MAX_PROBES; probes++) {
      const property = shape + JS_SHAPE.properties + (entry - 1) * JS_SHAPE_PROPERTY.bytes;
      const bits = this.wordAt(property);
      if (this.wordAt(property + JS_SHAPE_PROPERTY.atom) === atom) {
        const isOfType = bits >>> JS_SHAPE_PROPERTY.typeShift === type;
        return isOfType ? this.slotsOf(object) + (entry - 1) * VALUE_BYTES : 0;
      }
      entry = bits & JS_SHAPE_PROPERTY.nextMask;
    }
    return 0;
  }

  /** The slot of a plain array's item. 0 where only QuickJS can tell the value. */
  findItem(object: Pointer, index: number): Pointer {
    const isFast = (this.wordAt(object + JS_OBJECT.kind) & FAST_ARRAY.mask) === FAST_ARRAY.bits;
    if (!isFast || index >= this.wordAt(object + JS_OBJECT.count)) return 0;
    return this.wordAt(object + JS_OBJECT.items) + index * VALUE_BYTES;
  }

  private wordAt(address: Pointer): number {
    return this.words[address >> 2] ?? 0;
  }
}
