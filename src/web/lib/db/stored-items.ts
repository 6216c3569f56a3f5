import { randomId } from "../util/random-id.ts";
import type { DatedItem } from "./database.ts";

export function newItem(): DatedItem {
  return { id: randomId(), date: new Date().toISOString() };
}

export function oldestFirst(a: DatedItem, b: DatedItem): number {
  return Date.parse(a.date) - Date.parse(b.date);
}
