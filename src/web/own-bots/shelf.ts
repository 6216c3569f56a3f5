/**
 * The player's bots, their versions and their tests. Every change shows at once and is then stored,
 * so the Workshop goes on working where the browser can't save.
 */
import { batch, signal } from "@preact/signals";
import { distinctNames } from "../../arena/names.ts";
import { freshSeed } from "../play/plan.ts";
import {
  type BotVersion,
  type Database,
  type KeptTest,
  type OwnBot,
  withDatabase,
} from "../storage/database.ts";
import { ownBots } from "../storage/own-bots.ts";

export const LONGEST_BOT_NAME = 40;

export const versions = signal<readonly BotVersion[]>([]);
export const keptTests = signal<readonly KeptTest[]>([]);

const newId = (): string => String(freshSeed());
const now = (): string => new Date().toISOString();
const oldestFirst = (a: { date: string }, b: { date: string }): number =>
  a.date < b.date ? -1 : 1;

const THIS_TAB = newId();
const otherTabs = new BroadcastChannel("snakeyard-bots");
otherTabs.onmessage = () => void readShelf();

let writes: Promise<unknown> = Promise.resolve();
let changes = 0;
/** After a failed write the database is behind this page, and reading it would lose work. */
let isAhead = false;

function write(work: (database: Database) => Promise<unknown>): void {
  changes++;
  writes = writes.then(async () => {
    const isStored = await withDatabase((database) => work(database).then(() => true), false);
    if (isStored) otherTabs.postMessage(null);
    else isAhead = true;
  });
}

/** Catches up with the database, and says whether it could be read. */
export async function readShelf(): Promise<boolean> {
  const seen = changes;
  await writes;
  const stored = await withDatabase<[OwnBot[], BotVersion[], KeptTest[]] | null>(
    (database) =>
      Promise.all([
        database.getAll("bots"),
        database.getAll("botVersions"),
        database.getAll("botTests"),
      ]),
    null,
  );
  if (changes !== seen) return readShelf();
  if (stored && !isAhead) {
    batch(() => {
      ownBots.value = stored[0].sort(oldestFirst);
      versions.value = stored[1].sort(oldestFirst);
      keptTests.value = stored[2].sort(oldestFirst);
    });
  }
  return stored !== null;
}

function withItem<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

export function versionsOf(bot: { id: string }): BotVersion[] {
  return versions.value.filter((version) => version.bot === bot.id);
}

export function testsOf(bot: { id: string }): KeptTest[] {
  return keptTests.value.filter((test) => test.bot === bot.id);
}

/** A name that no other bot has. */
export function freeName(wanted: string, except?: OwnBot): string {
  const taken = ownBots.peek().flatMap(({ id, name }) => (id === except?.id ? [] : [name]));
  const name = wanted.trim().slice(0, LONGEST_BOT_NAME) || "My bot";
  return distinctNames([...taken, name]).at(-1) ?? name;
}

export function addBot(details: Pick<OwnBot, "name" | "source"> & Partial<OwnBot>): OwnBot {
  const bot = {
    id: newId(),
    date: now(),
    writer: THIS_TAB,
    ...details,
    name: freeName(details.name),
  };
  ownBots.value = [...ownBots.peek(), bot];
  write((database) => database.put("bots", bot));
  return bot;
}

/**
 * Open tabs follow each other's typing. Text that another tab wrote is kept as a version before
 * this one writes over it, so whatever order they save in, neither's work is lost.
 */
export function changeBot(bot: OwnBot, change: Partial<Pick<OwnBot, "name" | "source">>): void {
  const changed = { ...bot, ...change, writer: THIS_TAB };
  ownBots.value = withItem(ownBots.peek(), changed);
  write(async (database) => {
    const writing = database.transaction(["bots", "botVersions"], "readwrite");
    const stored = await writing.objectStore("bots").get(bot.id);
    const theirs = stored && stored.writer !== THIS_TAB && newVersion(stored);
    await Promise.all([
      writing.done,
      theirs && writing.objectStore("botVersions").put(theirs),
      writing.objectStore("bots").put({ ...(stored ?? changed), ...change, writer: THIS_TAB }),
    ]);
  });
}

/** Notes the bot's text as a version, unless it is the same as the latest. */
function newVersion({ id: bot, source }: OwnBot): BotVersion | null {
  if (versionsOf({ id: bot }).at(-1)?.source === source) return null;
  const version = { id: newId(), bot, source, date: now() };
  versions.value = [...versions.peek(), version];
  return version;
}

export function keepVersion(bot: OwnBot): void {
  const version = newVersion(bot);
  if (version) write((database) => database.put("botVersions", version));
}

export function adoptVersion(version: BotVersion): void {
  versions.value = withItem(versions.peek(), version).sort(oldestFirst);
  write((database) => database.put("botVersions", version));
}

export function removeBot(bot: OwnBot): void {
  const [itsVersions, itsTests] = [versionsOf(bot), testsOf(bot)];
  batch(() => {
    ownBots.value = ownBots.peek().filter(({ id }) => id !== bot.id);
    versions.value = versions.peek().filter((version) => version.bot !== bot.id);
    keptTests.value = keptTests.peek().filter((test) => test.bot !== bot.id);
  });
  write((database) =>
    Promise.all([
      database.delete("bots", bot.id),
      ...itsVersions.map(({ id }) => database.delete("botVersions", id)),
      ...itsTests.map(({ id }) => database.delete("botTests", id)),
    ]),
  );
}

export function saveTest(details: Omit<KeptTest, "id" | "date"> & Partial<KeptTest>): void {
  const test = { id: newId(), date: now(), ...details };
  keptTests.value = withItem(keptTests.peek(), test);
  write((database) => database.put("botTests", test));
}

export function removeTest({ id }: KeptTest): void {
  keptTests.value = keptTests.peek().filter((test) => test.id !== id);
  write((database) => database.delete("botTests", id));
}

/** Resolves when all changes so far have been tried, and says whether they were stored. */
export async function isAllStored(): Promise<boolean> {
  await writes;
  return !isAhead;
}
