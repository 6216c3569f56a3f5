/**
 * State that the public types promise in every mode. It stands apart from the rules that change it,
 * so that a page which plays Classic need not fetch those.
 */
import * as v from "valibot";
import { type Field, gameField, snakeField } from "../engine/fields.ts";
import type { ItemKind } from "../engine/grid.ts";
import type { LevelProgress } from "../engine/types.ts";
import { LEVEL_LIMITS } from "../levels/level-limits.ts";
import { booleanSchema, countSchema, onlyFields, wholeNumber } from "../util/schema.ts";

function transientFlag(name: string, visibility: "public" | "self"): Field<"snake", boolean> {
  return snakeField({ name, schema: booleanSchema, initial: false, visibility, isTransient: true });
}

export const confused = transientFlag("confused", "public");
export const hitWall = transientFlag("hitWall", "self");
export const bitten = transientFlag("bitten", "self");

export const ghostTurns = snakeField({
  name: "ghostTurns",
  schema: countSchema,
  initial: 0,
  visibility: "public",
});

/** Battlesnake's. */
export const FULL_HEALTH = 100;

/** Null for a snake that knows no hunger. */
export const health = snakeField<number | null>({
  name: "health",
  schema: v.nullable(countSchema),
  initial: null,
  initialFor: (role, traits) => (role === "player" ? traits.fullHealth : null),
  load: (given, current) => (current === null ? null : (given ?? current)),
  visibility: "public",
});

export const LEVEL_EXIT: ItemKind = { name: "next-level", shownAs: "portal" };

/** Null outside a campaign. The opening sets it, since the level decides the board. */
export const levelProgress = gameField<LevelProgress | null, Partial<LevelProgress> | null>({
  name: "level",
  schema: v.nullable(
    onlyFields({
      index: v.optional(wholeNumber(0, LEVEL_LIMITS.levels - 1)),
      eaten: v.optional(countSchema),
      goal: v.optional(countSchema),
    }),
  ),
  initial: null,
  load: (given, current) =>
    current && { ...current, eaten: given?.eaten ?? 0, goal: given?.goal ?? current.goal },
  visibility: "public",
});
