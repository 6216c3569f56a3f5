import type { GuestFailure, GuestKind } from "./guest.ts";
import { nameIn } from "./guest-terms.ts";
import type { Language } from "./languages.ts";
import { LIMITS } from "./limits.ts";

/** Timing a move takes two. More suggests that it waits for the time to pass. */
const HARMLESS_CLOCK_READS = 2;
const CLOCKS: Record<Language, string> = { typescript: "Date.now()", python: "time.time()" };
const IN_PLACE_OF_CLOCK: Record<GuestKind, string> = {
  bot: "budgetLeft()",
  twist: "game.position.elapsedMs",
};

const reasonsFor = (kind: GuestKind): Record<GuestFailure["cause"], string> => ({
  error: "",
  work: "",
  memory: `Out of memory: a ${kind} has ${LIMITS.memoryBytes / 1024 / 1024} MB. Look for a list that only grows.`,
  depth: "Stack overflow: the code or its data is nested too deeply.",
  crash: `The ${kind} crashed its interpreter.`,
});

/** What went wrong, for the author. `overrun` is the text for too much work. */
export function describeFailure(
  { cause, detail }: GuestFailure,
  overrun: string,
  kind: GuestKind = "bot",
): string {
  return [cause === "work" ? overrun : reasonsFor(kind)[cause], detail].filter(Boolean).join(" ");
}

/** For a guest that had to be stopped after reading its clock so often. "" if that is no clue. */
export function clockAdvice(language: Language, kind: GuestKind, clockReads: number): string {
  if (clockReads <= HARMLESS_CLOCK_READS) return "";
  const instead = nameIn(language, IN_PLACE_OF_CLOCK[kind]);
  return `A ${kind}'s clock stands still: ${CLOCKS[language]} is always 0. Use ${instead} in its place.`;
}
