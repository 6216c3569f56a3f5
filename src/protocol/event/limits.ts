export const EVENT_LIMITS = {
  /** With uploaded bots and benchmarks. */
  participants: 500,
  nameCharacters: 40,
  /** For each participant. */
  versions: 1000,
  submissionsPerMinute: 30,
  seats: 8,
  budget: 1000,
  turns: 3000,
  /** A version asks for no more ladder games after so many. It still serves as an opponent. */
  gamesBeforeRest: 100,
  /** For each participant. */
  keptReplays: 20,
  finalists: 32,
  finalMinutes: 120,
} as const;

export const USUAL_FINAL = { finalists: 8, minutes: 10 } as const;
export const FINAL_BEST_OF = 3;
