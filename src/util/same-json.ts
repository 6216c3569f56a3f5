import { isRecord } from "./schema.ts";

/** Whether two values are the same as JSON. The order of keys does not count, as tools sort them. */
export function isSameJson(a: unknown, b: unknown): boolean {
  // Nearly all are written alike, and sorting takes several times as long.
  if (JSON.stringify(a) === JSON.stringify(b)) return true;
  const sorted = (_key: string, value: unknown): unknown => withSortedKeys(value);
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

/** It sorts only the value's own keys, and returns anything but a record as it is. */
export function withSortedKeys(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
