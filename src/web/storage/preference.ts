/** Small values that are needed before the first paint, and so live in `localStorage`. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { isRecord, type Schema } from "../../engine/schema.ts";
import { reportStorageTrouble } from "./trouble.ts";

const PREFIX = "snakeyard.";
const VERSION = 1;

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
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + name) current.value = stored = read();
  });
  return current;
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
