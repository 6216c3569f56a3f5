/** The player's bots, their versions and their tests. */
import { batch, signal } from "@preact/signals";
import { distinctNames } from "../../../arena/distinct-names.ts";
import type { BotVersion, Database, OwnBot, StoredBotTest } from "./database.ts";
import { entryKey } from "./entry-key.ts";
import { newItem, oldestFirst, withItem } from "./item-lists.ts";
import { ownBots } from "./own-bots.ts";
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
  stores: ["bots", "botVersions", "botTests"],
  load: readBots,
  show: (stored) =>
    batch(() => {
      ownBots.value = stored[0].sort(oldestFirst);
      botVersions.value = stored[1].sort(oldestFirst);
      storedTests.value = stored[2].sort(oldestFirst);
    }),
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
  ownBots.value = [...ownBots.peek(), bot];
  botStore.put({ store: "bots", item: bot });
  return bot;
}

/**
 * Open tabs are kept in sync. Text that another tab wrote is kept as a version before
 * this one writes over it, so whatever order they save in, neither's work is lost.
 */
export function changeBot(bot: OwnBot, change: Partial<Pick<OwnBot, "name" | "source">>): void {
  if (bot.writer !== THIS_TAB && change.source !== undefined) keepVersion(bot);
  const changed = { ...bot, ...change, writer: THIS_TAB };
  ownBots.value = withItem(ownBots.peek(), changed);
  botStore.put({ store: "bots", item: changed }, bot);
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
  botVersions.value = withItem(botVersions.peek(), version).sort(oldestFirst);
  botStore.put({ store: "botVersions", item: version });
  return version;
}

export function removeBot(bot: OwnBot): void {
  for (const item of versionsOf(bot)) botStore.delete({ store: "botVersions", item });
  for (const item of testsOf(bot)) botStore.delete({ store: "botTests", item });
  botStore.delete({ store: "bots", item: bot });
  batch(() => {
    ownBots.value = ownBots.peek().filter(({ id }) => id !== bot.id);
    botVersions.value = botVersions.peek().filter((version) => version.bot !== bot.id);
    storedTests.value = storedTests.peek().filter((test) => test.bot !== bot.id);
  });
}

export function saveTest(
  details: Omit<StoredBotTest, "id" | "date"> & Partial<StoredBotTest>,
): void {
  const test = { ...newItem(), ...details };
  storedTests.value = withItem(storedTests.peek(), test);
  botStore.put({ store: "botTests", item: test });
}

export function removeTest(test: StoredBotTest): void {
  storedTests.value = storedTests.peek().filter(({ id }) => id !== test.id);
  botStore.delete({ store: "botTests", item: test });
}
