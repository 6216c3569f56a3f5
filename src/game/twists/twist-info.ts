/** Checks what a twist says of itself. Its words end up in pages and terminals. */
import * as v from "valibot";
import { ITEM_SHAPES } from "../../engine/item-shapes.ts";
import { FOOD_KINDS, type ItemStyle, PORTAL_KINDS } from "../../engine/types.ts";
import { InputError } from "../../util/errors.ts";
import {
  booleanSchema,
  check,
  isRecord,
  oneOf,
  onlyFields,
  predicateSchema,
  text,
} from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { SHAPE_COLORS } from "./shape-colors.ts";
import type { TwistInfo } from "./twist-program.ts";

/** What every twist can place, beside its own items. */
export const COMMON_KINDS = [...FOOD_KINDS, "boost", "wall", "hazard", "portal"] as const;

const RESERVED_KINDS: readonly string[] = [
  ...COMMON_KINDS,
  ...PORTAL_KINDS.filter((kind) => kind === "exit" || kind === "next-level"),
  ...["snake", "empty"],
];

const colorSchema = v.pipe(
  predicateSchema<string>(
    'a colour such as "#8e44ad"',
    (value) => typeof value === "string" && /^#([\da-f]{3}){1,2}$/i.test(value),
  ),
  v.transform((color) => (color.length > 4 ? color : color.replace(/\w/g, "$&$&"))),
);

const styleSchema = v.pipe(
  onlyFields({
    shape: v.nullish(oneOf(ITEM_SHAPES), "berry"),
    color: v.nullish(colorSchema),
    solid: v.nullish(booleanSchema, false),
  }),
  v.transform(({ shape, color, solid }) => ({ shape, color: color ?? SHAPE_COLORS[shape], solid })),
);

/** Text on one line, without the characters that would steer a terminal or turn the text round. */
export function checkLine(value: unknown, maxLength: number, name: string): string {
  return check(text(maxLength), value, name)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ")
    .trim();
}

/**
 * @param exported A twist's exports, or its stored info.
 * @throws An `InputError` that names the faulty export.
 */
export function checkTwistInfo(
  { name, summary, items }: Partial<Record<keyof TwistInfo, unknown>>,
  defaultName: string,
): TwistInfo {
  const { nameCharacters, summaryCharacters, kindCharacters } = TWIST_LIMITS;
  return {
    name:
      checkLine(name ?? "", nameCharacters, "name") ||
      checkLine(defaultName.slice(0, nameCharacters), nameCharacters, "name"),
    summary: checkLine(summary ?? "", summaryCharacters, "summary"),
    items: checkItems(items ?? {}, kindCharacters),
  };
}

export function checkItems(items: unknown, maxKindLength: number): Record<string, ItemStyle> {
  const accepted = `an object with at most ${TWIST_LIMITS.itemKinds} kinds of item, by name`;
  const fits = (value: unknown): boolean =>
    isRecord(value) && Object.keys(value).length <= TWIST_LIMITS.itemKinds;
  const given = check(predicateSchema<Record<string, unknown>>(accepted, fits), items, "items");
  const entries = Object.entries(given).map(([kind, style]): [string, ItemStyle] => {
    if (kind === "" || kind !== checkLine(kind, maxKindLength, "An item's name")) {
      throw new InputError(`An item can't be named ${quote(kind)}. Use a word or two.`);
    }
    if (RESERVED_KINDS.includes(kind)) {
      throw new InputError(`An item can't be named ${quote(kind)}, as the game uses that name.`);
    }
    return [kind, check(styleSchema, style, `items.${kind}`)];
  });
  return Object.fromEntries(entries);
}
