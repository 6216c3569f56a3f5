/** Names and join codes, as people type them. */
import * as v from "valibot";
import { predicateSchema, type Schema } from "../util/schema.ts";

export const MAX_DISPLAY_NAME = 40;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\s\u2800]/gu;
const NOT_TEXT = /[\p{Control}\p{Bidi_Control}\p{Surrogate}]|\p{Mark}{5}/u;

function normalised(name: string): string {
  return name.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Names that differ only in case, spacing or unseen characters are one name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").toUpperCase().toLowerCase();
}

function isValidName(value: unknown): boolean {
  if (typeof value !== "string") return false;
  const name = normalised(value);
  return name.length <= MAX_DISPLAY_NAME && nameKey(name) !== "" && !NOT_TEXT.test(name);
}

export const displayName: Schema<string> = v.pipe(
  predicateSchema<string>(`1 to ${MAX_DISPLAY_NAME} characters that can be shown`, isValidName),
  v.transform(normalised),
);

/** A join code in any letter case, with stray spaces or dashes. */
export function normaliseCode(typed: string): string {
  return typed.normalize("NFKC").replace(INVISIBLE, "").replaceAll("-", "").toUpperCase();
}
