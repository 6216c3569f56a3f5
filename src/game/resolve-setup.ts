import { check, isRecord } from "../engine/schema.ts";
import { givenPosition } from "./given-position.ts";
import { loadPosition } from "./load-position.ts";
import { type ResolvedSetup, resolveOpening } from "./setup.ts";

/** @throws An `InputError` that names the faulty field and what it accepts. */
export function resolveSetup(setup: unknown): ResolvedSetup {
  if (!isRecord(setup) || setup.position === undefined) return resolveOpening(setup);
  const position = check(givenPosition, setup.position, "position");
  return { ...resolveOpening(setup, position), position, loadPosition };
}
