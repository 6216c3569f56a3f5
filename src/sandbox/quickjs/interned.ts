import type { Pointer } from "./wasm-module.ts";

/** Field names, and words such as "up". Nothing that is interned is freed, so there are limits. */
const INTERNABLE = /^[\w-]{1,32}$/;
const MAX_STRINGS = 512;
const MAX_SHAPES_OF_ONE_SIZE = 16;
/** Each field has a bit in a small integer. */
const MAX_FIELDS = 30;

export interface InternedString {
  /** A value that holds QuickJS's one copy of it. */
  readonly value: Pointer;
  /** QuickJS's number for it as the name of a property. */
  readonly atom: number;
}

/** The fields of an object, in order. */
export interface FieldList {
  readonly names: readonly string[];
  /** A bit for each that is lazy. */
  readonly lazyBits: number;
}

interface InternedShape extends FieldList {
  readonly shape: Pointer;
}

/**
 * The strings and shapes that the host has made in a VM, and uses again and again. It never changes,
 * so a snapshot and all its games share it.
 */
export class Interned {
  static readonly NONE = new Interned(new Map(), new Map(), []);

  readonly strings: ReadonlyMap<string, InternedString>;
  /** By the address of QuickJS's copy. */
  readonly texts: ReadonlyMap<Pointer, string>;
  /** By the number of fields. */
  private readonly shapes: readonly (readonly InternedShape[] | undefined)[];

  private readonly fieldsByShape: ReadonlyMap<Pointer, FieldList>;

  private constructor(
    strings: Interned["strings"],
    texts: Interned["texts"],
    shapes: Interned["shapes"],
  ) {
    this.strings = strings;
    this.texts = texts;
    this.shapes = shapes;
    this.fieldsByShape = new Map(
      shapes.flatMap((alike = []) => alike.map((one) => [one.shape, one])),
    );
  }

  hasRoomForString(text: string): boolean {
    return this.strings.size < MAX_STRINGS && INTERNABLE.test(text);
  }

  withString(text: string, string: InternedString, address: Pointer): Interned {
    const strings = new Map(this.strings).set(text, string);
    return new Interned(strings, new Map(this.texts).set(address, text), this.shapes);
  }

  hasRoomForShape({ names }: FieldList): boolean {
    const alike = this.shapes[names.length] ?? [];
    return names.length <= MAX_FIELDS && alike.length < MAX_SHAPES_OF_ONE_SIZE;
  }

  withShape(fields: FieldList, shape: Pointer): Interned {
    const shapes = [...this.shapes];
    const { names, lazyBits } = fields;
    shapes[names.length] = [...(shapes[names.length] ?? []), { names, lazyBits, shape }];
    return new Interned(this.strings, this.texts, shapes);
  }

  fieldsOf(shape: Pointer): FieldList | undefined {
    return this.fieldsByShape.get(shape);
  }

  /** The shape for the names from `start` up to `end`, or 0. */
  findShape(names: readonly string[], start: number, end: number, lazyBits: number): Pointer {
    const count = end - start;
    for (const candidate of this.shapes[count] ?? []) {
      let same = 0;
      while (same < count && candidate.names[same] === names[start + same]) same++;
      if (same === count && candidate.lazyBits === lazyBits) return candidate.shape;
    }
    return 0;
  }
}
