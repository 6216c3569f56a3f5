/** The player's bots, their versions and their tests. */
import { batch, signal } from "@preact/signals";
import { type CodeStore, createCodeStore } from "./code-store.ts";
import type { BotVersion, Database, OwnBot, StoredBotTest } from "./database.ts";
import { entryKey } from "./entry-key.ts";
import { ownBots } from "./own-bots.ts";
import { newItem } from "./stored-items.ts";
import { WriteBehind } from "./write-behind.ts";

export const botVersions = signal<readonly BotVersion[]>([]);
export const storedTests = signal<readonly StoredBotTest[]>([]);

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
  rescue(theirs) {
    const item = theirs.store === "bots" && botCode.missingVersion(theirs.item);
    return item ? { store: "botVersions", item } : null;
  },
});

export const botCode: CodeStore<BotVersion> = createCodeStore("bot", {
  items: ownBots,
  versions: botVersions,
  put: (item, before) => botStore.put({ store: "bots", item }, before),
  putVersion: (item) => botStore.put({ store: "botVersions", item }),
});

export const { add: addBot, change: changeBot, keepVersion, versionsOf } = botCode;

export function testsOf(bot: { id: string }): StoredBotTest[] {
  return storedTests.value.filter((test) => test.bot === bot.id);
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
