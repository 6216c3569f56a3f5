import { isRecord } from "./schema.ts";

/** Whether two values are the same as JSON. The order of keys does not count, as tools sort them. */
export function isSameJson(a: unknown, b: unknown): boolean {
  // Nearly all are written alike, and sorting takes several times as long.
  if (JSON.stringify(a) === JSON.stringify(b)) return true;
  return JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
