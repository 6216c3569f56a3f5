/** Small values that are needed before the first paint, and so live in `localStorage`. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { isRecord, type Schema } from "../../engine/schema.ts";
import { reportStorageTrouble } from "./trouble.ts";

const PREFIX = "snakeyard.";
const VERSION = 1;

const rereaders = new Map<string | null, () => void>();
addEventListener("storage", ({ key }) => rereaders.get(key)?.());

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
  rereaders.set(PREFIX + name, () => (current.value = stored = read()));
  return current;
}

/** Every preference that has been set, by name. */
export function storedPreferences(): [name: string, value: unknown][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length)).map((name) => [name, readStored(name)]);
  } catch {
    return [];
  }
}

/** Takes a value from elsewhere, unless the player has set one here. */
export function adoptPreference(name: string, value: unknown): void {
  if (readEntry(name)) return;
  writeStored(name, value);
  rereaders.get(PREFIX + name)?.();
}

function readEntry(name: string): Record<string, unknown> | null {
  try {
    const entry: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return isRecord(entry) ? entry : null;
  } catch {
    return null;
  }
}

function readStored(name: string): unknown {
  const entry = readEntry(name);
  return entry?.version === VERSION ? entry.value : undefined;
}

function writeStored(name: string, value: unknown): void {
  try {
    if (Number(readEntry(name)?.version) > VERSION) throw new DOMException(name, "VersionError");
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
  } catch (error) {
    reportStorageTrouble(error);
  }
}
