import { MAX_TWIST_FILE_NAME, MAX_TWIST_SOURCE, MAX_TWISTS } from "../../twist-api/file-limits.ts";

/** What any twist may do. The sandbox adds its limits on work and memory. */
export const TWIST_LIMITS = {
  /** In one game, beside those that a level's header names. */
  twists: MAX_TWISTS,
  itemKinds: 16,
  /** In one call of a hook. */
  actions: 1000,
  /** Of `memory`, as JSON. */
  memoryCharacters: 65_536,
  /** Of all the actions in a game, as JSON, so that its replay stays within bounds. */
  recordedCharacters: 16_000_000,
  /** Of all that is logged in a game. The rest is dropped. */
  logCharacters: 1_000_000,
  fileCharacters: MAX_TWIST_FILE_NAME,
  sourceCharacters: MAX_TWIST_SOURCE,
  pauseMs: 5000,
  nameCharacters: 40,
  summaryCharacters: 200,
  kindCharacters: 24,
  labelCharacters: 8,
  /** Of a line that is said, or a cause of death. */
  textCharacters: 120,
  failureCharacters: 1000,
} as const;
