/** How a rule declares an option. One description checks a setup, and builds forms and help. */
import {
  booleanSchema,
  isWholeNumber,
  oneOf,
  predicateSchema,
  type Schema,
  wholeNumber,
} from "../util/schema.ts";

export type OptionControl =
  | { kind: "number"; min: number; max: number; canBeOff: boolean; isAutomatic?: true }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "switch" };

export interface Option<Value> {
  readonly label: string;
  readonly help: string;
  readonly default: Value;
  readonly control: OptionControl;
  readonly schema: Schema<Value>;
}

export type OptionTable = Record<string, Option<unknown>>;

export type OptionValues<Table extends OptionTable> = {
  readonly [Name in keyof Table]: Table[Name]["default"];
};

/** An option that still needs its default, which is each mode's to choose. */
type OptionFactory<Value> = (defaultValue: Value) => Option<Value>;

/** The values of the options that a rule declares. */
export type ValuesOf<Factories extends Record<string, (value: never) => Option<unknown>>> = {
  readonly [Name in keyof Factories]: ReturnType<Factories[Name]>["default"];
};

export function number(
  label: string,
  min: number,
  max: number,
  help: string,
): OptionFactory<number> {
  const control = { kind: "number", min, max, canBeOff: false } as const;
  return (value) => ({ label, help, default: value, control, schema: wholeNumber(min, max) });
}

/** A number from 1, or null for no limit. */
export function limit(label: string, max: number, help: string): OptionFactory<number | null> {
  const control = { kind: "number", min: 1, max, canBeOff: true } as const;
  const schema = predicateSchema<number | null>(
    `a whole number from 1 to ${max}, or null for no limit`,
    (value) => value === null || isWholeNumber(value, 1, max),
  );
  return (value) => ({ label, help, default: value, control, schema });
}

export function choice<const Word extends string>(
  label: string,
  choices: readonly Word[],
  help: string,
): OptionFactory<Word> {
  const control = { kind: "choice", choices } as const;
  return (value) => ({ label, help, default: value, control, schema: oneOf(choices) });
}

export function toggle(label: string, help: string): OptionFactory<boolean> {
  return (value) => ({
    label,
    help,
    default: value,
    control: { kind: "switch" },
    schema: booleanSchema,
  });
}
