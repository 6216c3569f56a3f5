/** The player's bots, their versions and their tests. */
import { batch, signal } from "@preact/signals";
import { distinctNames } from "../../../arena/distinct-names.ts";
import type { BotVersion, Database, OwnBot, StoredBotTest } from "./database.ts";
import { entryKey } from "./entry-key.ts";
import { ownBots } from "./own-bots.ts";
import { newItem, oldestFirst } from "./stored-items.ts";
import { WriteBehind } from "./write-behind.ts";

export const MAX_BOT_NAME_LENGTH = 40;

export const botVersions = signal<readonly BotVersion[]>([]);
export const storedTests = signal<readonly StoredBotTest[]>([]);

const THIS_TAB = newItem().id;

export function readBots(database: Database): Promise<[OwnBot[], BotVersion[], StoredBotTest[]]> {
  return Promise.all([
    database.getAll("bots"),
    database.getAll("botVersions"),
    database.getAll("botTests"),
  ]);
}

export const botStore = new WriteBehind({
  name: `bots${entryKey}`,
  entryKey,
  lists: { bots: ownBots, botVersions, botTests: storedTests },
  rescue: ({ store, item }) =>
    store === "bots" && !versionWith(item)
      ? { store: "botVersions", item: newVersion(item) }
      : null,
});

export function versionsOf(bot: { id: string }): BotVersion[] {
  return botVersions.value.filter((version) => version.bot === bot.id);
}

export function testsOf(bot: { id: string }): StoredBotTest[] {
  return storedTests.value.filter((test) => test.bot === bot.id);
}

/** A name that no other bot has. */
export function freeName(wanted: string, except?: OwnBot): string {
  const taken = ownBots.peek().flatMap(({ id, name }) => (id === except?.id ? [] : [name]));
  const name = wanted.trim().slice(0, MAX_BOT_NAME_LENGTH) || "My bot";
  return distinctNames([...taken, name]).at(-1) ?? name;
}

export function addBot(details: Pick<OwnBot, "name" | "source"> & Partial<OwnBot>): OwnBot {
  const bot = {
    ...newItem(),
    writer: THIS_TAB,
    ...details,
    name: freeName(details.name),
  };
  botStore.put({ store: "bots", item: bot });
  return bot;
}

/**
 * Open tabs are kept in sync. Text that another tab wrote is kept as a version before
 * this one writes over it, so whatever order they save in, neither's work is lost.
 */
export function changeBot(bot: OwnBot, change: Partial<Pick<OwnBot, "name" | "source">>): void {
  if (bot.writer !== THIS_TAB && change.source !== undefined) keepVersion(bot);
  botStore.put({ store: "bots", item: { ...bot, ...change, writer: THIS_TAB } }, bot);
}

function versionWith(bot: OwnBot): BotVersion | undefined {
  return versionsOf(bot).find(({ source }) => source === bot.source);
}

function newVersion({ id: bot, source }: OwnBot): BotVersion {
  return { ...newItem(), bot, source };
}

/** The version that holds the bot's text. One is added only for a text that none has yet. */
export function keepVersion(bot: OwnBot): BotVersion {
  return versionWith(bot) ?? adoptVersion(newVersion(bot));
}

export function adoptVersion(version: BotVersion): BotVersion {
  batch(() => {
    botStore.put({ store: "botVersions", item: version });
    botVersions.value = botVersions.peek().toSorted(oldestFirst);
  });
  return version;
}

export function removeBot(bot: OwnBot): void {
  batch(() => {
    for (const item of versionsOf(bot)) botStore.delete({ store: "botVersions", item });
    for (const item of testsOf(bot)) botStore.delete({ store: "botTests", item });
    botStore.delete({ store: "bots", item: bot });
  });
}

export function saveTest(
  details: Omit<StoredBotTest, "id" | "date"> & Partial<StoredBotTest>,
): void {
  botStore.put({ store: "botTests", item: { ...newItem(), ...details } });
}

export function removeTest(test: StoredBotTest): void {
  botStore.delete({ store: "botTests", item: test });
}
