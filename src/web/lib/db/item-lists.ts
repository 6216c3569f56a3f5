/** Lists of stored items, each with an id and the date on which it was made. */
import { randomId } from "../util/random-id.ts";

export function newItem(): { id: string; date: string } {
  return { id: randomId(), date: new Date().toISOString() };
}

export function oldestFirst(a: { date: string }, b: { date: string }): number {
  return Date.parse(a.date) - Date.parse(b.date);
}

/** The list with an item added, or put in place of the one with its id. */
export function withItem<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

export function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
