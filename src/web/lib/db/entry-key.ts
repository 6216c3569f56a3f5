import { hostsCompetition } from "../api/server.ts";
import { COMPETITION_PREFIX, readStored } from "./preference.ts";

export const ENTRY_KEY_NAME = `${COMPETITION_PREFIX}entry`;

/**
 * At a competition, each entry's bots and lessons are stored apart, under this key. Elsewhere it is "".
 * The page reloads when it changes, so nothing of one participant stays in memory for the next.
 */
export const entryKey = hostsCompetition
  ? ((readStored(ENTRY_KEY_NAME) as string | null) ?? "")
  : "";
