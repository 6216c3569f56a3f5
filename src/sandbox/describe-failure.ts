import type { GuestFailure, GuestKind } from "./guest.ts";
import { LIMITS } from "./limits.ts";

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
