/** The player's bots, their versions and their tests. */
import { batch, signal } from "@preact/signals";
import { distinctNames } from "../../arena/names.ts";
import type { BotVersion, KeptTest, OwnBot } from "../storage/database.ts";
import { ownBots } from "../storage/own-bots.ts";
import { newItem, oldestFirst, withItem, WriteBehind } from "../storage/write-behind.ts";

export const LONGEST_BOT_NAME = 40;

export const versions = signal<readonly BotVersion[]>([]);
export const keptTests = signal<readonly KeptTest[]>([]);

const THIS_TAB = newItem().id;

export const botStore = new WriteBehind(
  "bots",
  (database) =>
    Promise.all([
      database.getAll("bots"),
      database.getAll("botVersions"),
      database.getAll("botTests"),
    ]),
  (stored) =>
    batch(() => {
      ownBots.value = stored[0].sort(oldestFirst);
      versions.value = stored[1].sort(oldestFirst);
      keptTests.value = stored[2].sort(oldestFirst);
    }),
);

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
    ...newItem(),
    writer: THIS_TAB,
    ...details,
    name: freeName(details.name),
  };
  ownBots.value = [...ownBots.peek(), bot];
  botStore.write((database) => database.put("bots", bot));
  return bot;
}

/**
 * Open tabs follow each other's typing. Text that another tab wrote is kept as a version before
 * this one writes over it, so whatever order they save in, neither's work is lost.
 */
export function changeBot(bot: OwnBot, change: Partial<Pick<OwnBot, "name" | "source">>): void {
  const changed = { ...bot, ...change, writer: THIS_TAB };
  ownBots.value = withItem(ownBots.peek(), changed);
  botStore.write(async (database) => {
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
  const version = { ...newItem(), bot, source };
  versions.value = [...versions.peek(), version];
  return version;
}

export function keepVersion(bot: OwnBot): void {
  const version = newVersion(bot);
  if (version) botStore.write((database) => database.put("botVersions", version));
}

export function adoptVersion(version: BotVersion): void {
  versions.value = withItem(versions.peek(), version).sort(oldestFirst);
  botStore.write((database) => database.put("botVersions", version));
}

export function removeBot(bot: OwnBot): void {
  const [itsVersions, itsTests] = [versionsOf(bot), testsOf(bot)];
  batch(() => {
    ownBots.value = ownBots.peek().filter(({ id }) => id !== bot.id);
    versions.value = versions.peek().filter((version) => version.bot !== bot.id);
    keptTests.value = keptTests.peek().filter((test) => test.bot !== bot.id);
  });
  botStore.write((database) =>
    Promise.all([
      database.delete("bots", bot.id),
      ...itsVersions.map(({ id }) => database.delete("botVersions", id)),
      ...itsTests.map(({ id }) => database.delete("botTests", id)),
    ]),
  );
}

export function saveTest(details: Omit<KeptTest, "id" | "date"> & Partial<KeptTest>): void {
  const test = { ...newItem(), ...details };
  keptTests.value = withItem(keptTests.peek(), test);
  botStore.write((database) => database.put("botTests", test));
}

export function removeTest({ id }: KeptTest): void {
  keptTests.value = keptTests.peek().filter((test) => test.id !== id);
  botStore.write((database) => database.delete("botTests", id));
}
