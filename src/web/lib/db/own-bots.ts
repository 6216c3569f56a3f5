/** The list of the player's own bots. The Workshop changes it, and start screens offer it. */
import { signal } from "@preact/signals";
import type { PortableBot } from "../../../arena/job.ts";
import { EXTENSIONS, type Language } from "../../../sandbox/languages.ts";
import type { OwnBot } from "./database.ts";
import { entryKey } from "./entry-key.ts";
import { readDatabase } from "./read-database.ts";

export const ownBots = signal<readonly OwnBot[]>([]);

/** What stands for one's own bot or twist among the choices of seats or of twists. */
export function choiceOfOwn({ id }: { id: string }): string {
  return `own:${id}`;
}

/** The first release had only TypeScript, and stored no language. */
export function languageOfOwn({ language }: Pick<OwnBot, "language">): Language {
  return language ?? "typescript";
}

/** The name under which a bot is downloaded, and by which its errors know it. */
export function fileOf(bot: Pick<OwnBot, "name" | "language">): string {
  return bot.name + EXTENSIONS[languageOfOwn(bot)];
}

export function portableOwn(bot: Pick<OwnBot, "name" | "source" | "language">): PortableBot {
  return { kind: "sandboxed", file: fileOf(bot), source: bot.source };
}

export async function loadOwnBots(): Promise<void> {
  const stored = await readDatabase((database) => database.getAll("bots"), [], entryKey);
  // Once the Workshop has the list, it keeps it up to date.
  if (ownBots.peek().length === 0) ownBots.value = stored;
}
