/** The twists of a bot's simulation. Built-in ones run, and of the others only the items are known. */
import * as v from "valibot";
import type { GameState } from "../../engine/state.ts";
import type { TurnTwist } from "../../engine/types.ts";
import { TWIST_IDS } from "../../twist-api/built-in-ids.ts";
import { check, fields, list, oneOf } from "../../util/schema.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { inertProgram } from "./programs.ts";
import { builtInEntry, checkTwistId } from "./resolve-twists.ts";
import { MAX_TWISTS_IN_GAME, twistStates } from "./twist-fields.ts";
import { checkItems, checkLine } from "./twist-info.ts";
import { TwistMix } from "./twist-mix.ts";
import { memoryAsJson } from "./twist-storage.ts";

/** Leaves room for the number that tells two twists' kinds apart. */
const MAX_KIND_LENGTH = TWIST_LIMITS.kindCharacters + 8;

const twistsSchema = v.nullish(
  list(
    fields({
      id: v.nullish(oneOf(TWIST_IDS), null),
      name: v.nullish(v.unknown(), ""),
      items: v.nullish(v.unknown(), {}),
      memory: v.nullish(v.unknown(), null),
    }),
    0,
    MAX_TWISTS_IN_GAME,
  ),
  [],
);

/** @throws An `InputError` if a bot has spoilt them. */
export function checkTurnTwists(given: unknown): TurnTwist[] {
  return check(twistsSchema, given, "turn.twists").map(({ id, name, items, memory }) => ({
    id,
    name: checkLine(name, TWIST_LIMITS.nameCharacters, "A twist's name"),
    items: id === null ? checkItems(items, MAX_KIND_LENGTH) : {},
    // It is checked when it is loaded.
    memory: memory as TurnTwist["memory"],
  }));
}

/** The same for all turns whose twists differ only in their memories. */
function turnTwistsKey(twists: readonly TurnTwist[] = []): string {
  return twists.map(({ id, name, items }) => id ?? JSON.stringify([name, items])).join();
}

let cached: { key: string; mix: TwistMix } | undefined;

export function mixOfTurn(twists?: readonly TurnTwist[]): TwistMix | undefined {
  if (!twists || twists.length === 0) return undefined;
  const key = turnTwistsKey(twists);
  if (cached?.key === key) return cached.mix;
  const entries = twists.map(({ id, name, items }) => {
    if (id !== null) return builtInEntry(checkTwistId(id));
    const info = { name, summary: "", items };
    return { stored: { ...info, isModule: true } as const, program: inertProgram(info) };
  });
  return (cached = { key, mix: new TwistMix(entries) }).mix;
}

export function loadMemories(state: GameState, twists: readonly TurnTwist[]): void {
  const states = twists.map(({ memory }) => ({ memory: memoryAsJson(memory ?? {}), random: null }));
  state.set(twistStates, states);
}
