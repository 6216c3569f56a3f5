import { batch, type Signal } from "@preact/signals";
import { isSameJson } from "../../../util/same-json.ts";
import { randomId } from "../util/random-id.ts";
import { type ListStoreName, type Stores, withDatabase } from "./database.ts";
import { clearJournal, readJournals, writeJournal } from "./journal.ts";
import { oldestFirst } from "./stored-items.ts";

/** An item with the name of its store. */
export type StoreItem<Name extends ListStoreName = ListStoreName> = {
  [One in Name]: { store: One; item: Stores[One]["value"] };
}[Name];
type Item = StoreItem["item"];

/** `before` is the item as this tab knew it, by which another tab's change is noticed. */
type Change = StoreItem & { before?: Item; isDeletion?: true };

interface Options<Name extends ListStoreName> {
  name: string;
  /** Whose database, if not the browser's own. */
  entryKey?: string;
  /** The items of each store, as the page shows them. */
  lists: Record<Name, Signal<readonly Item[]>>;
  /** What to keep of another tab's work that is about to be overwritten unseen. */
  rescue: (theirs: StoreItem<Name>) => StoreItem | null;
}

/**
 * Keeps some lists in sync with the database and with other tabs. A change shows at once and is
 * stored afterwards, so the page goes on working where the browser can't save. What is not stored
 * when the page closes goes to a journal, which the next page replays.
 */
export class WriteBehind<Name extends ListStoreName> {
  private readonly options: Options<Name>;
  private readonly stores: Name[];
  private readonly otherTabs: BroadcastChannel;
  private readonly journal: string;
  /** Oldest first. After a failed write they wait for the next. */
  private readonly pending: Change[] = [];
  private writes = Promise.resolve();
  private changes = 0;

  constructor(options: Options<Name>) {
    this.options = options;
    this.stores = Object.keys(options.lists) as Name[];
    this.journal = `${options.name}.${randomId()}`;
    this.otherTabs = new BroadcastChannel(`snakeyard-${options.name}`);
    this.otherTabs.onmessage = (): void => void this.read();
    addEventListener("pagehide", () => {
      if (this.pending.length > 0) writeJournal(this.journal, this.pending);
    });
  }

  /** Adds an item to its list, or puts it in place of the one with its id. */
  put({ store, item }: StoreItem<Name>, before?: Item): void {
    const list = this.options.lists[store];
    const items = list.peek();
    const index = items.findIndex(({ id }) => id === item.id);
    list.value = index < 0 ? [...items, item] : items.with(index, item);
    this.enqueue({ store, item, before: before ?? items[index] } as Change);
  }

  delete({ store, item }: StoreItem<Name>): void {
    const list = this.options.lists[store];
    list.value = list.peek().filter(({ id }) => id !== item.id);
    this.enqueue({ store, item, isDeletion: true } as Change);
  }

  /** Catches up with the database, and says whether it could be read. */
  async read(): Promise<boolean> {
    const { lists, entryKey } = this.options;
    // One at a time, or two reads would each replay a journal, and take that for another tab's work.
    await (this.writes = this.writes.then(() => this.recover()));
    const seen = this.changes;
    await this.writes;
    const stored = await withDatabase<(readonly [Name, Item[]])[] | null>(
      (database) =>
        Promise.all(this.stores.map(async (name) => [name, await database.getAll(name)] as const)),
      null,
      entryKey,
    );
    if (this.changes !== seen) return this.read();
    // After a failed write the database is behind this page, and showing it would lose work.
    if (stored && this.pending.length === 0) {
      batch(() => {
        for (const [name, items] of stored) lists[name].value = items.sort(oldestFirst);
      });
    }
    return stored !== null;
  }

  /** Resolves when all changes so far have been tried, and says whether they were stored. */
  async isAllStored(): Promise<boolean> {
    await this.writes;
    return this.pending.length === 0;
  }

  private async recover(): Promise<void> {
    for (const [name, changes] of readJournals(`${this.options.name}.`)) {
      if (name === this.journal) continue;
      if ((await this.store(changes as Change[])) !== "failed") clearJournal(name);
    }
  }

  private enqueue(change: Change): void {
    this.changes++;
    this.pending.push(change);
    this.writes = this.writes.then(() => this.flush());
  }

  private async flush(): Promise<void> {
    const { length } = this.pending;
    if (length === 0) return;
    const result = await this.store(this.pending.slice());
    if (result === "failed") return;
    this.pending.splice(0, length);
    // A page in the back/forward cache may come back and finish its own writes.
    clearJournal(this.journal);
    if (result === "merged") void this.read();
  }

  private store(changes: readonly Change[]): Promise<"stored" | "merged" | "failed"> {
    return withDatabase<"stored" | "merged" | "failed">(
      async (database) => {
        const writing = database.transaction<ListStoreName[], "readwrite">(
          this.stores,
          "readwrite",
        );
        const put = ({ store, item }: StoreItem): Promise<string> =>
          writing.objectStore(store).put(item);
        const applyAll = async (): Promise<"stored" | "merged"> => {
          let result: "stored" | "merged" = "stored";
          for (const { before, isDeletion, ...ours } of changes) {
            const store = writing.objectStore(ours.store);
            const theirs = before && (await store.get(ours.item.id));
            if (isDeletion) await store.delete(ours.item.id);
            else if (!theirs || isSameJson(theirs, before)) await put(ours);
            else {
              const { merged, overwrites } = merge(before, ours.item, theirs);
              const rescued =
                overwrites && this.options.rescue({ ...ours, item: theirs } as StoreItem<Name>);
              if (rescued) await put(rescued);
              await put({ ...ours, item: merged } as StoreItem);
              result = "merged";
            }
          }
          return result;
        };
        const [result] = await Promise.all([applyAll(), writing.done]);
        this.otherTabs.postMessage(null);
        return result;
      },
      "failed",
      this.options.entryKey,
    );
  }
}

/** Fields that say who changed an item and when. Both sides always change them. */
const BOOKKEEPING = ["writer", "edited"];

/** A three-way merge by field. Where both have changed a field, ours stands. */
function merge(before: Item, ours: Item, theirs: Item): { merged: Item; overwrites: boolean } {
  const fieldOf = (item: Item, name: string): unknown => Reflect.get(item, name);
  const changed = Object.entries(ours).filter(
    ([name, value]) => !isSameJson(value, fieldOf(before, name)),
  );
  const overwrites = changed.some(
    ([name, value]) =>
      !BOOKKEEPING.includes(name) &&
      ![value, fieldOf(before, name)].some((known) => isSameJson(known, fieldOf(theirs, name))),
  );
  return { merged: { ...theirs, ...Object.fromEntries(changed) }, overwrites };
}
