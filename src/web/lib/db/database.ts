import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { BotTest } from "../../../arena/bot-tests.ts";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import type { Score } from "../../../replays/leaderboard.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { reportStorageError } from "./storage-error.ts";

const VERSION = 1;

export interface SeatScore extends Score {
  seat: number;
  /** Whether a person played this seat. */
  human: boolean;
  /** The day of its daily challenge, or null. The first release stored none. */
  daily?: string | null;
}

export interface DatedItem {
  id: string;
  /** When it was made. */
  date: string;
}

export interface OwnBot extends DatedItem {
  name: string;
  source: string;
  /** It never changes, so the bot's versions share it. Read it with `languageOfBot`. */
  language?: Language;
  /** The id of the tab that wrote it last. */
  writer: string;
  /** The id of the lesson that it is for. */
  lesson?: string;
}

/** A text that a bot once had. */
export interface BotVersion extends DatedItem {
  bot: string;
  source: string;
}

export interface StoredBotTest extends DatedItem {
  bot: string;
  test: BotTest;
}

export interface OwnLevel extends DatedItem {
  /** When it was last changed. The first release did not note it. */
  edited?: string;
  /** It may be a draft, unfit to play. */
  plan: LevelPlan;
}

export interface OwnCampaign extends DatedItem {
  edited?: string;
  name: string;
  /** The ids of its levels, in order. */
  levels: string[];
}

export interface Stores extends DBSchema {
  /** By the game's id. */
  replays: { key: string; value: Replay };
  scores: { key: [id: string, seat: number]; value: SeatScore; indexes: { board: string } };
  /** The ids of games that the server has yet to acknowledge. */
  outbox: { key: string; value: true };
  bots: { key: string; value: OwnBot };
  botVersions: { key: string; value: BotVersion };
  botTests: { key: string; value: StoredBotTest };
  levels: { key: string; value: OwnLevel };
  campaigns: { key: string; value: OwnCampaign };
}

export type Database = IDBPDatabase<Stores>;

const openings = new Map<string, Promise<Database>>();

export function databaseName(entryKey: string): string {
  return `snakeyard${entryKey}`;
}

function open(entryKey: string): Promise<Database> {
  const forget = (): boolean => openings.delete(entryKey);
  return openDB<Stores>(databaseName(entryKey), VERSION, {
    upgrade(database) {
      database.createObjectStore("replays");
      database
        .createObjectStore("scores", { keyPath: ["id", "seat"] })
        .createIndex("board", "board");
      database.createObjectStore("outbox");
      for (const store of ["bots", "botVersions", "botTests", "levels", "campaigns"] as const) {
        database.createObjectStore(store, { keyPath: "id" });
      }
    },
    // A newer Snakeyard in another tab can't upgrade the data until this one closes it.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
}

/**
 * Runs some work on the database. If that fails, the player is told and `fallback` is returned.
 * @param entryKey Chooses that of a competition's entry, in place of the browser's own.
 */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  fallback: NoInfer<Result>,
  entryKey = "",
): Promise<Result> {
  try {
    const opening = openings.get(entryKey) ?? open(entryKey);
    openings.set(entryKey, opening);
    return await work(await opening);
  } catch (error) {
    reportStorageError(error);
    return fallback;
  }
}
