/** The list of the player's own bots. The Workshop changes it, and start screens offer it. */
import { signal } from "@preact/signals";
import { type OwnBot, withDatabase } from "./database.ts";
import { entryKey } from "./entry-key.ts";

export const ownBots = signal<readonly OwnBot[]>([]);

/** What a seat holds when it is given to one of these. */
export function holderOf({ id }: { id: string }): string {
  return `own:${id}`;
}

/** The name under which a bot is downloaded, and by which its errors know it. */
export function fileOf({ name }: { name: string }): string {
  return `${name}.ts`;
}

export async function loadOwnBots(): Promise<void> {
  const stored = await withDatabase((database) => database.getAll("bots"), [], entryKey);
  // Once the Workshop has the list, it keeps it up to date.
  if (ownBots.peek().length === 0) ownBots.value = stored;
}
