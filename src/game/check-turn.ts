import * as v from "valibot";
import type { Option } from "../engine/option.ts";
import { EDGES, MAX_SIDE, MIN_SIDE } from "../engine/types.ts";
import { modeNamed } from "../modes/index.ts";
import { check, fields, isRecord, oneOf, predicateSchema, wholeNumber } from "../util/schema.ts";
import { compileRecipe } from "./compile-recipe.ts";
import type { TurnRules } from "./from-turn.ts";
import { type GivenPosition, givenPositionEntries } from "./given-position.ts";
import { resolveOptions } from "./setup.ts";

const side = wholeNumber(MIN_SIDE, MAX_SIDE);

const turnSchema = fields({
  mode: v.unknown(),
  rules: v.optional(v.unknown(), 1),
  options: predicateSchema<Record<string, unknown>>("an object", isRecord),
  width: side,
  height: side,
  edges: oneOf(EDGES),
  board: v.unknown(),
});

/**
 * Checks what `gameFromTurn` reads of a turn that a bot may have changed. Fields and options that
 * the bot has added are dropped, and numbers are clamped to their options' ranges.
 * @throws An `InputError` that names the faulty field.
 */
export function checkTurn(value: unknown): TurnRules & { board: GivenPosition } {
  const turn = check(turnSchema, value, "turn");
  const mode = modeNamed(turn.mode);
  const rules = check(wholeNumber(1, mode.rules), turn.rules, "turn.rules");
  const known = Object.entries(mode.options).map(
    ([name, option]) => [name, clamp(turn.options[name], option)] as const,
  );
  const options = resolveOptions(mode, Object.fromEntries(known));
  const players = mode.players.default;
  const { layout } = compileRecipe({ mode, rules, options, players, levels: [] });
  const board = check(fields(givenPositionEntries(layout)), turn.board, "turn.board");
  return { ...turn, mode: mode.id, rules, options, board };
}

function clamp(value: unknown, { control }: Option<unknown>): unknown {
  if (control.kind !== "number" || typeof value !== "number") return value;
  return Math.max(control.min, Math.min(control.max, Math.round(value)));
}
