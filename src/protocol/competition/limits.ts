import { MAX_DISPLAY_NAME } from "../names.ts";

export const COMPETITION_LIMITS = {
  /** With uploaded bots and benchmarks. */
  participants: 500,
  nameCharacters: MAX_DISPLAY_NAME,
  /** For each participant. */
  versions: 1000,
  submissionsPerMinute: 30,
  seats: 8,
  budget: 1000,
  turns: 3000,
  /** For each participant. */
  keptReplays: 20,
  /** Of what the twists did in one game, as JSON. More counts as their failure. */
  twistRecordCharacters: 1_000_000,
  /** A version rests once twists have failed in so many of its games. */
  twistFailuresInARow: 5,
  /** For each participant. Beyond it, their oldest versions make room. */
  draftBytes: 4 * 1024 * 1024,
  draftSavesPerMinute: 120,
  /** For so long after the organiser allows it, a name leads back into its entry. */
  rejoinMinutes: 10,
  finalists: 32,
  finalMinutes: 120,
} as const;

export const DEFAULT_FINAL = { finalists: 8, minutes: 10 } as const;
export const FINAL_BEST_OF = 3;
