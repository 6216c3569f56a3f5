import * as v from "valibot";
import {
  countSchema,
  fields,
  list,
  oneOf,
  predicateSchema,
  type Schema,
  wholeNumber,
} from "../../util/schema.ts";
import { anyOf } from "../../util/text.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { failureEntries, MAX_TWISTS_IN_GAME } from "./twist-fields.ts";
import { ACTION_NAMES, HOOK_NAMES, type TwistAction, type TwistRecord } from "./twist-program.ts";

/** More than fit within the limit on a game's actions. */
const MAX_RECORDS = 1_000_000;
const MAX_ACTION_LENGTH = 4;
/** The deepest is the cell in `["place", kind, at, {to}]`. */
const MAX_ACTION_DEPTH = 3;

/** Data that is nested without limit can be read, but overflows the stack when it is written. */
function isWithinDepth(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isWithinDepth(part, depth - 1));
}

/** Its arguments are checked when it is played. */
const action = predicateSchema<TwistAction>(
  `an action such as ["grow", 0, 2], which begins with ${anyOf(ACTION_NAMES)}`,
  (value) =>
    Array.isArray(value) &&
    value.length <= MAX_ACTION_LENGTH &&
    (ACTION_NAMES as readonly unknown[]).includes(value[0]) &&
    isWithinDepth(value, MAX_ACTION_DEPTH),
);

export const twistRecordsSchema: Schema<TwistRecord[]> = list(
  fields({
    turn: countSchema,
    twist: wholeNumber(0, MAX_TWISTS_IN_GAME - 1),
    hook: oneOf(HOOK_NAMES),
    actions: list(action, 0, TWIST_LIMITS.actions),
    failure: v.optional(fields(failureEntries)),
  }),
  0,
  MAX_RECORDS,
);
