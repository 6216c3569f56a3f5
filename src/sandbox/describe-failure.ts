import type { GuestFailure } from "./guest.ts";
import { LIMITS } from "./limits.ts";

const REASONS = {
  error: "",
  memory: `Out of memory: a bot has ${LIMITS.memoryBytes / 1024 / 1024} MB. Look for a list that only grows.`,
  depth: "Stack overflow: the code or its data is nested too deeply.",
  crash: "The bot crashed its interpreter.",
};

/** What went wrong, for the author. `overrun` is the text for too much work. */
export function describeFailure({ cause, detail }: GuestFailure, overrun: string): string {
  return [cause === "work" ? overrun : REASONS[cause], detail].filter(Boolean).join(" ");
}
