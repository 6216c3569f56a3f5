import { computed } from "@preact/signals";
import * as v from "valibot";
import { text } from "../../../../util/schema.ts";
import { ENTRY_KEY_NAME, entryKey } from "../../../lib/db/entry-key.ts";
import { preference, unwritten } from "../../../lib/db/preference.ts";

/** Of the entry that this browser is signed in to now. Any tab may change it. */
export const storedEntryKey = preference(ENTRY_KEY_NAME, v.nullable(text(100)), null);

/**
 * Whether this page still holds another entry's work. Where nothing can be stored, a reload would
 * sign out.
 */
export const needsReload = computed(
  () => (storedEntryKey.value ?? "") !== entryKey && !unwritten.has(ENTRY_KEY_NAME),
);
