import { PREFIX } from "./preference.ts";

/** The names of all stored preferences, or null if storage is blocked. */
export function storedNames(): string[] | null {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return null;
  }
}
