/**
 * Building blocks for checking outside data. Each block's message says what it accepts, so that
 * `check` can answer in one sentence: "options.width must be a whole number from 4 to 256, not 3."
 */
import * as v from "valibot";
import { InputError } from "./errors.ts";
import { anyOf, quote } from "./text.ts";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** It says where in the data the fault lies, so that a reader can point into its file. */
export class FieldError extends InputError {
  readonly path: readonly unknown[];

  constructor(message: string, path: readonly unknown[]) {
    super(message);
    this.path = path;
  }
}

/** Returns the value as the schema reads it, or throws an `InputError` that names the field. */
export function check<Output>(schema: Schema<Output>, value: unknown, name: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new FieldError(describe(issue, name), issue.path?.map(({ key }) => key) ?? []);
}

function describe(issue: v.BaseIssue<unknown>, root: string): string {
  const path = issue.path ?? [];
  const nameOf = (steps: readonly v.IssuePathItem[]): string =>
    root +
    steps.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const last = path.at(-1);
  if (last?.origin !== "key") {
    return `${nameOf(path)} must be ${issue.message}, not ${quote(issue.input)}.`;
  }
  if (issue.expected !== "never") return `${nameOf(path)} is missing.`;
  return `${nameOf(path.slice(0, -1))} has no field ${quote(last.key)}. It must be ${issue.message}.`;
}

/** A value that passes a test, described by `accepted`. */
export function predicateSchema<Output>(
  accepted: string,
  test: (value: unknown) => boolean,
): Schema<Output> {
  return v.custom<Output>(test, accepted);
}

export function isWholeNumber(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function wholeNumber(min: number, max: number): Schema<number> {
  return predicateSchema(`a whole number from ${min} to ${max}`, (value) =>
    isWholeNumber(value, min, max),
  );
}

export function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return predicateSchema(anyOf(words.map(quote)), (value) => words.includes(value as Word));
}

export function text(maxLength: number): Schema<string> {
  const fits = (value: unknown): boolean => typeof value === "string" && value.length <= maxLength;
  return predicateSchema(`text of at most ${maxLength} characters`, fits);
}

export const booleanSchema = predicateSchema<boolean>(
  "true or false",
  (value) => typeof value === "boolean",
);

/** The length is checked before any item, so that a huge list is refused at once. */
export function list<Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.length >= min && value.length <= max;
  const size = min === max ? `${min}` : min === 0 ? `at most ${max}` : `${min} to ${max}`;
  return v.pipe(predicateSchema<unknown[]>(`a list of ${size}`, fits), v.array(item));
}

type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** An object with these fields. Others are dropped, so that a view's cell may stand for a cell. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries): Schema<Fields<Entries>> {
  return v.pipe(predicateSchema(describeFields(entries), isRecord), v.object(entries));
}

/** An object with these fields and no others, for places where a misspelt one must not pass. */
export function onlyFields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<Fields<Entries>> {
  const accepted = describeFields(entries);
  return v.pipe(predicateSchema(accepted, isRecord), v.strictObject(entries, accepted));
}

function describeFields(entries: v.ObjectEntries): string {
  return `an object of the form {${Object.keys(entries).join(", ")}}`;
}

const BILLION = 1_000_000_000;

/** Any count that a game can reach. */
export const countSchema = wholeNumber(0, BILLION);
