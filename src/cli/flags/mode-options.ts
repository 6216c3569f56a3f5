/** A mode's options as they are typed and explained on the command line. */
import type { Option, OptionControl } from "../../engine/option.ts";
import type { Options } from "../../game/resolved-setup.ts";
import type { Mode } from "../../modes/mode.ts";
import { InputError } from "../../util/errors.ts";
import { quote } from "../../util/text.ts";
import { formatColumns } from "../terminal/columns.ts";

const SWITCH_WORDS = new Map([
  ["true", true],
  ["on", true],
  ["false", false],
  ["off", false],
]);

/** Reads `KEY=VALUE` pairs. What makes no sense stays text, for the mode's own check to refuse. */
export function readOptions(mode: Mode, pairs: readonly string[]): Options {
  return Object.fromEntries(
    pairs.map((pair) => {
      const equals = pair.indexOf("=");
      if (equals < 1) {
        throw new InputError(`--option takes KEY=VALUE, such as tickMs=80, not ${quote(pair)}.`);
      }
      const key = pair.slice(0, equals).trim();
      const text = pair.slice(equals + 1).trim();
      const option = Object.hasOwn(mode.options, key) ? mode.options[key] : undefined;
      return [key, option ? readValue(option.control, text) : text];
    }),
  );
}

function readValue(control: OptionControl, text: string): unknown {
  switch (control.kind) {
    case "number":
      if (control.canBeOff && (text === "off" || text === "null")) return null;
      return readNumber(text);
    case "switch":
      return SWITCH_WORDS.get(text) ?? text;
    case "choice":
      return text;
  }
}

/** A whole number in plain digits, or else the text as it is. */
export function readNumber(text: string): number | string {
  return /^-?\d{1,15}$/.test(text) ? Number(text) : text;
}

/** The part of the help that lists a mode's options. */
export function describeOptions(mode: Mode): string {
  const entries = Object.entries(mode.options).flatMap(([key, option]) => [
    [`${key}=${defaultOf(option)}`, option.help],
    ["", `(${rangeOf(option.control)})`],
  ]);
  return [
    "",
    `${mode.title}'s options and their defaults (add --mode for another mode's):`,
    ...formatColumns(entries).map((line) => `  ${line}`),
  ].join("\n");
}

function defaultOf({ default: value }: Option<unknown>): string {
  if (value === null) return "off";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function rangeOf(control: OptionControl): string {
  switch (control.kind) {
    case "number":
      return `${control.min} to ${control.max}${control.canBeOff ? ", or off" : ""}`;
    case "switch":
      return "true, false";
    case "choice":
      return control.choices.join(", ");
  }
}
