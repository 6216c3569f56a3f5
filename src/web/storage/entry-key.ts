import { EVENT_PREFIX, readStored } from "./preference.ts";
import { hostsEvent } from "./server.ts";

export const ENTRY_KEY_NAME = `${EVENT_PREFIX}entry`;

/**
 * At an event, each entry's bots and lessons are stored apart, under this key. Elsewhere it is "".
 * The page reloads when it changes, so nothing of one participant stays in memory for the next.
 */
export const entryKey = hostsEvent ? ((readStored(ENTRY_KEY_NAME) as string | null) ?? "") : "";
