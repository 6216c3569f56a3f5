/** Small values that are needed before the first paint, and so live in `localStorage`. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { isRecord, type Schema } from "../../../util/schema.ts";
import { reportStorageError } from "./storage-error.ts";

export const PREFIX = "snakeyard.";
/** Names that begin so hold a competition's tokens and the like, which must never be exported. */
export const COMPETITION_PREFIX = "event.";
/** Names that begin so belong to this browser and this moment, and are not exported either. */
export const LOCAL_PREFIX = "local.";
/** The first release kept one unfinished game, under this name. */
export const LEGACY_UNFINISHED = "unfinished";
const VERSION = 1;

/** Values that the browser would not take. They last as long as the page does. */
export const unwritten = new Map<string, unknown>();

const refreshers = new Map<string | null, () => void>();
addEventListener("storage", ({ key }) => refreshers.get(key)?.());

/** A signal that is remembered between visits, and follows what other tabs do to it. */
export function preference<Value>(
  name: string,
  schema: Schema<Value>,
  fallback: NoInfer<Value>,
): Signal<Value> {
  const read = (): Value => {
    const result = v.safeParse(schema, readStored(name));
    return result.success ? result.output : fallback;
  };
  let stored = read();
  const current = signal(stored);
  current.subscribe((value) => {
    if (value !== stored) writeStored(name, (stored = value));
  });
  refreshers.set(PREFIX + name, () => (current.value = stored = read()));
  return current;
}

/** Sets one by its name, whether or not its screen has been loaded. */
export function setPreference(name: string, value: unknown): void {
  writeStored(name, value);
  refreshPreference(name);
}

/** Reads it again at once. Another tab's `storage` event comes late, or never to a frozen page. */
export function refreshPreference(name: string): void {
  refreshers.get(PREFIX + name)?.();
}

function readEntry(name: string): Record<string, unknown> | null {
  try {
    const entry: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return isRecord(entry) ? entry : null;
  } catch {
    return null;
  }
}

export function readStored(name: string): unknown {
  if (unwritten.has(name)) return unwritten.get(name);
  const entry = readEntry(name);
  return entry?.version === VERSION ? entry.value : undefined;
}

/** The names of all stored preferences, or null if storage is blocked. */
export function storedNames(): string[] | null {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return null;
  }
}

function writeStored(name: string, value: unknown): void {
  try {
    if (Number(readEntry(name)?.version) > VERSION) throw new DOMException(name, "VersionError");
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
    unwritten.delete(name);
  } catch (error) {
    unwritten.set(name, value);
    reportStorageError(error);
  }
}
