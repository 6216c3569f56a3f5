import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { BotTest } from "../../../arena/bot-tests.ts";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import type { Score } from "../../../replays/leaderboard.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { databaseName } from "./database-name.ts";
import { reportStorageError } from "./storage-error.ts";

const VERSION = 3;

export interface SeatScore extends Score {
  seat: number;
  /** Whether a person at this browser played this seat. */
  human: boolean;
  /** The day of its daily challenge, or null. The first release stored none. */
  daily?: string | null;
  /** The name of its mix of twists, if it has one. */
  twists?: string;
}

export interface DatedItem {
  id: string;
  /** When it was made. */
  date: string;
}

/** A bot or a twist that is written in the Workshop. */
export interface OwnCode extends DatedItem {
  name: string;
  source: string;
  /** It never changes, so its versions share it. Read it with `languageOfOwn`. */
  language?: Language;
  /** The id of the tab that wrote it last. */
  writer: string;
  /** What it is for: a lesson's id, or `ASSIGNMENT/CODE` with those two ids. */
  lesson?: string;
}

export type OwnBot = OwnCode;
export type OwnTwist = OwnCode;

/** A text that a bot or a twist once had. */
export interface CodeVersion extends DatedItem {
  source: string;
}

export interface BotVersion extends CodeVersion {
  bot: string;
}

export interface TwistVersion extends CodeVersion {
  twist: string;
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

/** One that a student has opened goes by its own id, and a teacher's draft by a random one. */
export interface StoredAssignment extends DatedItem {
  /** YAML. A draft may be unfit to play. */
  text: string;
  isDraft?: true;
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
  twists: { key: string; value: OwnTwist };
  twistVersions: { key: string; value: TwistVersion };
  levels: { key: string; value: OwnLevel };
  campaigns: { key: string; value: OwnCampaign };
  assignments: { key: string; value: StoredAssignment };
}

/** The stores whose items have an id and a date. */
export type ListStoreName =
  | "bots"
  | "botVersions"
  | "botTests"
  | "twists"
  | "twistVersions"
  | "levels"
  | "campaigns"
  | "assignments";

export type Database = IDBPDatabase<Stores>;

const openings = new Map<string, Promise<Database>>();

function createFirstStores(database: Database): void {
  database.createObjectStore("replays");
  database.createObjectStore("scores", { keyPath: ["id", "seat"] }).createIndex("board", "board");
  database.createObjectStore("outbox");
  createListStores(database, ["bots", "botVersions", "botTests", "levels", "campaigns"]);
}

function createListStores(database: Database, names: readonly ListStoreName[]): void {
  for (const name of names) database.createObjectStore(name, { keyPath: "id" });
}

function open(entryKey: string): Promise<Database> {
  const forget = (): boolean => openings.delete(entryKey);
  return openDB<Stores>(databaseName(entryKey), VERSION, {
    upgrade(database, oldVersion) {
      if (oldVersion < 1) createFirstStores(database);
      if (oldVersion < 2) createListStores(database, ["twists", "twistVersions"]);
      if (oldVersion < 3) createListStores(database, ["assignments"]);
    },
    // A newer Snakeyard in another tab can't upgrade the data until this one closes it.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    // The cause may pass, so the next use tries again.
    forget();
    throw error;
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
