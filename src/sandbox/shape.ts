/**
 * Describes what the host reads of a guest's value. Each language has one reader for these, which
 * turns the value into plain data of the shape's type, or refuses it. The other way needs no
 * description: the host hands over any JSON data as it is.
 */
import type { Cell } from "../engine/types.ts";
import { quote } from "../util/text.ts";
import type { HostResource } from "./host-resource.ts";

export type ShapeNode =
  | { readonly kind: "number" | "boolean" | "primitive" | "json" | "cell" }
  | { readonly kind: "text"; readonly maxLength: number }
  | { readonly kind: "word"; readonly words: readonly string[]; readonly otherwise: unknown }
  | { readonly kind: "optional"; readonly present: ShapeNode }
  | { readonly kind: "orPrimitive"; readonly object: ShapeNode }
  | { readonly kind: "list"; readonly item: ShapeNode; readonly maxLength: number }
  | { readonly kind: "resource"; readonly type: abstract new (...args: never) => HostResource }
  | RecordNode;

export interface RecordNode {
  readonly kind: "record";
  /** What to call it in an error, such as "a cell". */
  readonly noun: string;
  readonly fields: ReadonlyMap<string, ShapeNode>;
  /** The shape of any other field. Without one, other fields are not read. */
  readonly others?: ShapeNode;
}

/** `output` only carries the type. */
export type Shape<Output> = ShapeNode & { readonly output?: [Output] };

type Fields<Output> = { readonly [Key in keyof Output]: Shape<Output[Key]> };

/** In JavaScript these three convert any value, and in Python only `BOOLEAN`. A number may be NaN. */
export const NUMBER: Shape<number> = { kind: "number" };
export const BOOLEAN: Shape<boolean> = { kind: "boolean" };
export const text = (maxLength: number): Shape<string> => ({ kind: "text", maxLength });

/** The same as a record of two numbers, but quicker and cheaper, since most of what is read is cells. */
export const CELL: Shape<Cell> = { kind: "cell" };

/** A number, string, boolean or null as it is. An object is emptied, and the rest is undefined. */
export const PRIMITIVE: Shape<unknown> = { kind: "primitive" };
/** Any JSON value. One that JSON can't hold is undefined. */
export const JSON_VALUE: Shape<unknown> = { kind: "json" };

export function word<Word extends string, Otherwise>(
  words: readonly Word[],
  otherwise: Otherwise,
): Shape<Word | Otherwise> {
  return { kind: "word", words, otherwise };
}

/** Null and undefined are read as undefined. */
export function optional<Output>(present: Shape<Output>): Shape<Output | undefined> {
  return { kind: "optional", present };
}

/** Leaves it to the host call to refuse what is no object: that is read as `PRIMITIVE` is. */
export function orPrimitive(object: ShapeNode): Shape<unknown> {
  return { kind: "orPrimitive", object };
}

/** Items beyond `maxLength` are not read. */
export function list<Item>(item: Shape<Item>, maxLength = Infinity): Shape<Item[]> {
  return { kind: "list", item, maxLength };
}

export function record<Output>(
  noun: string,
  fields: Fields<Output>,
  others?: ShapeNode,
): Shape<Output> {
  return { kind: "record", noun, fields: new Map(Object.entries<ShapeNode>(fields)), others };
}

/** A handle to something of this class that the host holds for the guest. */
export function resource<Resource extends HostResource>(
  type: abstract new (...args: never) => Resource,
): Shape<Resource> {
  return { kind: "resource", type };
}

/** A guest's value doesn't fit its shape. The guest sees this as its language's type error. */
export class ShapeError extends Error {
  /** @param field The one that held the value, or "". */
  constructor(given: string, field: string, needed: string) {
    const place = field === "" ? "" : ` in ${quote(field)}`;
    super(`A helper was given ${given}${place}, where it needs ${needed}.`);
  }
}
