/** Seats that join a game after it has begun. They follow those of `players`, in order. */
import { MAX_SNAKES } from "../engine/types.ts";
import { MAX_TURNS } from "../rules/endings.ts";
import { InputError } from "../util/errors.ts";
import { check, list, wholeNumber } from "../util/schema.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";

/** @throws An `InputError` that says what is accepted. */
export function resolveLatecomers(
  given: unknown,
  { mode, players, position }: Pick<ResolvedSetup, "mode" | "players" | "position">,
): number[] {
  const turn = wholeNumber((position?.turn ?? 0) + 1, MAX_TURNS);
  const turns = check(list(turn, 0, MAX_SNAKES - players), given, "latecomers");
  if (turns.length > 0 && !mode.takesLatecomers) {
    throw new InputError(`Nobody can join a game of ${mode.title} late, so it has no latecomers.`);
  }
  if (turns.some((one, index) => one < (turns[index - 1] ?? 0))) {
    throw new InputError("latecomers must list their turns in order, the earliest first.");
  }
  return turns;
}
