export const LEVEL_LIMITS = {
  /** Characters in a level's or a campaign's text. */
  textLength: 16 * 1024 * 1024,
  lines: 1_000_000,
  levels: 200,
  starts: 8,
  nameLength: 80,
  hintLength: 200,
  goal: 10_000,
  startLength: 10_000,
  tickMs: 10_000,
} as const;
