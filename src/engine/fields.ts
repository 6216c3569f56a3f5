/** State that rules declare. The engine clones, saves and shows it without knowing what it means. */
import type { Schema } from "../util/schema.ts";
import type { Traits } from "./traits.ts";
import type { Role } from "./types.ts";

/** What a rule says of a field. A value is JSON data, and is replaced, never changed in place. */
export interface FieldSpec<Value, Given = Value> {
  /** Its key in positions and saved games. */
  readonly name: string;
  /** Checks a value from a given position or a saved game. */
  readonly schema: Schema<Given>;
  readonly initial: Value;
  /** Replaces `initial` for a snake. */
  initialFor?(role: Role, traits: Traits): Value;
  /** Makes the value from a given one. By default it is taken as it is. */
  load?(given: Given, current: Value): Value;
  /** `public` is part of a position, and `self` is told only to that snake's bot. */
  readonly visibility: "public" | "self" | "private";
  /** A transient field is reset when a step begins. */
  readonly isTransient?: boolean;
}

export type FieldScope = "game" | "snake";

export interface Field<Scope extends FieldScope, Value = unknown> extends Required<
  FieldSpec<Value, unknown>
> {
  readonly scope: Scope;
  /** Its index in a row of values. It is never stored, as it depends on the order of imports. */
  readonly slot: number;
}

const slotCounts = { game: 0, snake: 0 };

/** Declares a value that the game has once. Call it at the top level of a module. */
export function gameField<Value, Given = Value>(
  spec: FieldSpec<Value, Given>,
): Field<"game", Value> {
  return defineField("game", spec);
}

/** Declares a value that each snake has. Call it at the top level of a module. */
export function snakeField<Value, Given = Value>(
  spec: FieldSpec<Value, Given>,
): Field<"snake", Value> {
  return defineField("snake", spec);
}

/** All fields get one shape, which keeps V8's inline caches monomorphic. */
function defineField<Scope extends FieldScope, Value, Given>(
  scope: Scope,
  spec: FieldSpec<Value, Given>,
): Field<Scope, Value> {
  const { name, schema, initial, visibility, isTransient = false } = spec;
  return {
    scope,
    slot: slotCounts[scope]++,
    name,
    schema,
    initial,
    visibility,
    isTransient,
    initialFor: (role, traits) => (spec.initialFor ? spec.initialFor(role, traits) : initial),
    load: (given, current) => (spec.load ? spec.load(given as Given, current) : (given as Value)),
  };
}

/** The length of a row of values that has a slot for every field declared so far. */
export function rowLength(scope: FieldScope): number {
  return slotCounts[scope];
}

/** The game, or one snake. */
export interface FieldOwner<Scope extends FieldScope> {
  get<Value>(field: Field<Scope, Value>): Value;
  set<Value>(field: Field<Scope, Value>, value: NoInfer<Value>): void;
}

/** All of a game's values in one list, which is quick to copy: its own row, then each snake's. */
export class FieldValues {
  private list: unknown[];
  /** Most steps set no transient field, and so need to reset none. */
  transientWrites: number;

  constructor(list: readonly unknown[], transientWrites = 0) {
    this.list = list.slice();
    this.transientWrites = transientWrites;
  }

  clone(): FieldValues {
    return new FieldValues(this.list, this.transientWrites);
  }

  /** Returns where the row starts. */
  addRow(values: readonly unknown[]): number {
    const rowStart = this.list.length;
    this.list = this.list.concat(values);
    return rowStart;
  }

  get<Value>(rowStart: number, field: Field<FieldScope, Value>): Value {
    const value = this.list[rowStart + field.slot];
    if (value === undefined) throw undeclared(field.name);
    return value as Value;
  }

  set(rowStart: number, field: Field<FieldScope>, value: unknown): void {
    this.list[rowStart + field.slot] = value;
    if (field.isTransient) this.transientWrites++;
  }
}

function undeclared(name: string): Error {
  return new Error(`No rule of this game declares the field "${name}". List it in withState.`);
}
