/** Changes that a closing page had not stored yet. Only `localStorage` can take them in time. */
import { LOCAL_PREFIX, PREFIX, readStored, setPreference, storedNames } from "./preference.ts";

const JOURNAL_PREFIX = `${LOCAL_PREFIX}journal.`;

export function writeJournal(name: string, changes: readonly unknown[]): void {
  setPreference(JOURNAL_PREFIX + name, changes);
}

/** Those whose names begin so, by name. */
export function readJournals(start: string): [name: string, changes: unknown[]][] {
  return (storedNames() ?? [])
    .filter((name) => name.startsWith(JOURNAL_PREFIX + start))
    .flatMap((name) => {
      const changes = readStored(name);
      return Array.isArray(changes) ? [[name.slice(JOURNAL_PREFIX.length), changes]] : [];
    });
}

export function clearJournal(name: string): void {
  try {
    localStorage.removeItem(PREFIX + JOURNAL_PREFIX + name);
  } catch {
    // Storage that is blocked holds no journal.
  }
}
