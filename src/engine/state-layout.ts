import { listOf } from "../util/lists.ts";
import { type Field, type FieldScope, rowLength } from "./fields.ts";
import type { ItemKind } from "./grid.ts";
import type { Traits } from "./traits.ts";
import type { Role } from "./types.ts";

export type StateDeclaration = Field<"game"> | Field<"snake"> | ItemKind;

/** The fields of one scope. */
export interface FieldList<Scope extends FieldScope> {
  readonly all: readonly Field<Scope>[];
  readonly public: readonly Field<Scope>[];
  readonly transient: readonly Field<Scope>[];
  /** Of each visibility, those that are not in every mode. */
  readonly extra: Readonly<Record<"public" | "self", readonly Field<Scope>[]>>;
}

/** All the state that the rules of one recipe declare. Games of that recipe share it. */
export class StateLayout {
  readonly traits: Traits;
  readonly game: FieldList<"game">;
  readonly snake: FieldList<"snake">;
  readonly itemKinds: readonly ItemKind[];
  readonly initialValues: Readonly<Record<"game" | Role, readonly unknown[]>>;

  constructor(
    traits: Traits,
    inEveryMode: readonly StateDeclaration[],
    declared: readonly StateDeclaration[],
  ) {
    const unique = [...new Set([...inEveryMode, ...declared])];
    const fields = unique.filter((one) => "scope" in one);
    this.traits = traits;
    this.game = fieldList(
      fields.filter((field) => field.scope === "game"),
      inEveryMode,
    );
    this.snake = fieldList(
      fields.filter((field) => field.scope === "snake"),
      inEveryMode,
    );
    this.itemKinds = withDistinctNames(unique.filter((one) => "shownAs" in one));

    const valuesFor = (role: Role): unknown[] =>
      rowOf("snake", this.snake.all, (field) => field.initialFor(role, traits));
    this.initialValues = {
      game: rowOf("game", this.game.all, (field) => field.initial),
      player: valuesFor("player"),
      enemy: valuesFor("enemy"),
    };
  }
}

function fieldList<Scope extends FieldScope>(
  all: Field<Scope>[],
  inEveryMode: readonly object[],
): FieldList<Scope> {
  const extra = all.filter((field) => !inEveryMode.includes(field));
  return {
    all: withDistinctNames(all),
    public: all.filter(({ visibility }) => visibility === "public"),
    transient: all.filter(({ isTransient }) => isTransient),
    extra: {
      public: extra.filter(({ visibility }) => visibility === "public"),
      self: extra.filter(({ visibility }) => visibility === "self"),
    },
  };
}

function withDistinctNames<Named extends { name: string }>(list: Named[]): Named[] {
  const clash = list.find((one) => list.some((other) => other !== one && other.name === one.name));
  if (clash) throw new Error(`Two rules of this game declare "${clash.name}".`);
  return list;
}

function rowOf<Scope extends FieldScope>(
  scope: Scope,
  fields: readonly Field<Scope>[],
  valueOf: (field: Field<Scope>) => unknown,
): unknown[] {
  const values = listOf(rowLength(scope), (): unknown => undefined);
  for (const field of fields) values[field.slot] = valueOf(field);
  return values;
}
