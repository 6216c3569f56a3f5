/** Moves the values of declared fields to and from plain data, by name. */
import * as v from "valibot";
import type { Field, FieldStore } from "../engine/fields.ts";

type Scope = "game" | "snake";

/** Adds the values to `data`, as copies. */
export function writeFields<Data extends object, Of extends Scope>(
  data: Data,
  store: FieldStore<Of>,
  fields: readonly Field<Of>[],
): Data {
  for (const field of fields) {
    const value = store.get(field);
    (data as Record<string, unknown>)[field.name] =
      typeof value === "object" && value !== null ? JSON.parse(JSON.stringify(value)) : value;
  }
  return data;
}

/** Takes the values from checked data. A field that it lacks keeps its value. */
export function readFields<Of extends Scope>(
  data: object,
  store: FieldStore<Of>,
  fields: readonly Field<Of>[],
): void {
  for (const field of fields) {
    const given = (data as Record<string, unknown>)[field.name];
    if (given !== undefined)
      store.set(field, field.load ? field.load(given, store.get(field)) : given);
  }
}

/** The entries that an object's schema needs for these fields. Each may be left out. */
export function fieldSchemas(fields: readonly Field<Scope>[]): v.ObjectEntries {
  return Object.fromEntries(fields.map(({ name, schema }) => [name, v.optional(schema)]));
}
