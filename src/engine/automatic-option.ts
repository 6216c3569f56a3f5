import { isWholeNumber, predicateSchema } from "../util/schema.ts";
import type { Option } from "./option.ts";

/** Lets a number option be null too, which is its default and leaves the value to the mode. */
export function orAutomatic(option: Option<number>, help: string): Option<number | null> {
  const { min, max } = option.control as { min: number; max: number };
  return {
    label: option.label,
    help: `${option.help} ${help}`,
    default: null,
    control: { kind: "number", min, max, canBeOff: true, isAutomatic: true },
    schema: predicateSchema(
      `a whole number from ${min} to ${max}, or null for the default`,
      (value) => value === null || isWholeNumber(value, min, max),
    ),
  };
}
