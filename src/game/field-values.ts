/** Moves the values of declared fields to and from plain data, by name. */
import * as v from "valibot";
import type { Field, FieldOwner, FieldScope } from "../engine/fields.ts";

/** Adds the values to `data`, as copies. */
export function writeFields<Data extends object, Scope extends FieldScope>(
  data: Data,
  owner: FieldOwner<Scope>,
  fields: readonly Field<Scope>[],
): Data {
  if (fields.length === 0) return data;
  for (const field of fields) {
    const value = owner.get(field);
    (data as Record<string, unknown>)[field.name] =
      typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value;
  }
  return data;
}

/** Takes the values from checked data. A field that it lacks keeps its value. */
export function readFields<Scope extends FieldScope>(
  data: object,
  owner: FieldOwner<Scope>,
  fields: readonly Field<Scope>[],
): void {
  for (const field of fields) {
    const given = (data as Record<string, unknown>)[field.name];
    if (given !== undefined) owner.set(field, field.load(given, owner.get(field)));
  }
}

/** The entries that an object's schema needs for these fields. Each may be left out. */
export function fieldSchemas(fields: readonly Field<FieldScope>[]): v.ObjectEntries {
  return Object.fromEntries(fields.map(({ name, schema }) => [name, v.optional(schema)]));
}
