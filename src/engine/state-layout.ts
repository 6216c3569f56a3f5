import { listOf } from "../util/lists.ts";
import type { Field } from "./fields.ts";
import type { ItemKind } from "./grid.ts";
import type { Traits } from "./traits.ts";
import type { Role } from "./types.ts";

export type StateDeclaration = Field<"game"> | Field<"snake"> | ItemKind;

/** The fields of one scope. */
export interface FieldList<Scope extends "game" | "snake"> {
  readonly all: readonly Field<Scope>[];
  readonly public: readonly Field<Scope>[];
  readonly self: readonly Field<Scope>[];
  readonly transient: readonly Field<Scope>[];
}

/** All the state that the rules of one recipe declare. Games of that recipe share it. */
export class StateLayout {
  readonly traits: Traits;
  readonly game: FieldList<"game">;
  readonly snake: FieldList<"snake">;
  readonly itemKinds: readonly ItemKind[];
  readonly initialValues: Readonly<Record<"game" | Role, readonly unknown[]>>;

  constructor(traits: Traits, declarations: readonly StateDeclaration[]) {
    const unique = [...new Set(declarations)];
    const fields = unique.filter((one) => "scope" in one);
    this.traits = traits;
    this.game = fieldList(fields.filter((field) => field.scope === "game"));
    this.snake = fieldList(fields.filter((field) => field.scope === "snake"));
    this.itemKinds = withDistinctNames(unique.filter((one) => "shownAs" in one));

    const valuesFor = (role: Role): unknown[] =>
      bySlot(this.snake.all, (field) => field.initialFor?.(role, traits) ?? field.initial);
    this.initialValues = {
      game: bySlot(this.game.all, (field) => field.initial),
      player: valuesFor("player"),
      enemy: valuesFor("enemy"),
    };
  }
}

function fieldList<Scope extends "game" | "snake">(all: Field<Scope>[]): FieldList<Scope> {
  return {
    all: withDistinctNames(all),
    public: all.filter(({ visibility }) => visibility === "public"),
    self: all.filter(({ visibility }) => visibility === "self"),
    transient: all.filter(({ isTransient }) => isTransient),
  };
}

function withDistinctNames<Named extends { name: string }>(list: Named[]): Named[] {
  const clash = list.find((one) => list.some((other) => other !== one && other.name === one.name));
  if (clash) throw new Error(`Two rules of this game declare "${clash.name}".`);
  return list;
}

function bySlot<Scope extends "game" | "snake">(
  fields: readonly Field<Scope>[],
  valueOf: (field: Field<Scope>) => unknown,
): unknown[] {
  const values = listOf(
    Math.max(0, ...fields.map(({ slot }) => slot + 1)),
    (): unknown => undefined,
  );
  for (const field of fields) values[field.slot] = valueOf(field);
  return values;
}
