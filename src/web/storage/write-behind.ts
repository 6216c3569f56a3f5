import { freshSeed } from "../play/plan.ts";
import { type Database, withDatabase } from "./database.ts";

/**
 * Keeps some lists in step with the database and with other tabs. A change shows at once and is
 * stored afterwards, so the page goes on working where the browser can't save.
 */
export class WriteBehind<Stored> {
  private readonly otherTabs: BroadcastChannel;
  private readonly load: (database: Database) => Promise<Stored>;
  private readonly show: (stored: Stored) => void;
  private writes: Promise<unknown> = Promise.resolve();
  private changes = 0;
  /** After a failed write the database is behind this page, and reading it would lose work. */
  private isAhead = false;

  constructor(
    name: string,
    load: (database: Database) => Promise<Stored>,
    show: (stored: Stored) => void,
  ) {
    this.load = load;
    this.show = show;
    this.otherTabs = new BroadcastChannel(`snakeyard-${name}`);
    this.otherTabs.onmessage = (): void => void this.read();
  }

  write(work: (database: Database) => Promise<unknown>): void {
    this.changes++;
    this.writes = this.writes.then(async () => {
      const isStored = await withDatabase((database) => work(database).then(() => true), false);
      if (isStored) this.otherTabs.postMessage(null);
      else this.isAhead = true;
    });
  }

  /** Catches up with the database, and says whether it could be read. */
  async read(): Promise<boolean> {
    const seen = this.changes;
    await this.writes;
    const stored = await withDatabase<Stored | null>(this.load, null);
    if (this.changes !== seen) return this.read();
    if (stored && !this.isAhead) this.show(stored);
    return stored !== null;
  }

  /** Resolves when all changes so far have been tried, and says whether they were stored. */
  async isAllStored(): Promise<boolean> {
    await this.writes;
    return !this.isAhead;
  }
}

/** What every stored item begins with. */
export function newItem(): { id: string; date: string } {
  return { id: String(freshSeed()), date: new Date().toISOString() };
}

export function oldestFirst(a: { date: string }, b: { date: string }): number {
  return Date.parse(a.date) - Date.parse(b.date);
}

/** The list with an item added, or put in place of the one with its id. */
export function withItem<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}
