import type { AccessMode } from "kysely";
import { codeOf } from "../../../platform/system-errors.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { CompetitionError, type CompetitionErrorKind } from "../competition-error.ts";
import { getCompetition, type StoredCompetition, type Transaction } from "./competitions.ts";
import type { SqlDatabase } from "./tables.ts";

export type Work<Result> = (tx: Transaction) => Result | Promise<Result>;

const KNOWN_ERRORS: Record<string, [kind: CompetitionErrorKind, cause: string]> = {
  SQLITE_FULL: ["disk-full", "its disk is full"],
  SQLITE_BUSY: ["busy", "another program has locked its database"],
  SQLITE_CORRUPT: [
    "storage-failed",
    "its database is damaged. Start it again, and it says what to do",
  ],
};

/** The database is a competition's only state, so whatever has been shown or acknowledged is on disk. */
export class CompetitionStore {
  /** Why the last read or write failed, until another of its kind succeeds. */
  lastError: string | null = null;
  /** How many have succeeded. */
  writes = 0;
  private failedTo: "read" | "save" = "save";
  /** Cached, since every request needs it. A `write` invalidates it. */
  private competition: StoredCompetition | null = null;
  private readonly database: SqlDatabase;
  private readonly warn: (message: string) => void;
  private readonly listeners: (() => void)[] = [];

  constructor(database: SqlDatabase, warn: (message: string) => void) {
    this.database = database;
    this.warn = warn;
  }

  /** `work` sees a consistent snapshot. It must not wait for anything but the database. */
  async read<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await this.transact("read only", work);
      if (this.failedTo === "read") this.lastError = null;
      return result;
    } catch (error) {
      throw KNOWN_ERRORS[codeOf(error) ?? ""] ? this.report("read", error) : error;
    }
  }

  /** All or nothing. When it resolves, the change is on the disk. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.writeSilently((tx) => {
      this.competition = null;
      return work(tx);
    });
    for (const listener of this.listeners) listener();
    return result;
  }

  /** Notifies no listener: for a change that the public state, the ladder and the final ignore. */
  async writeSilently<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await this.transact("read write", work);
      this.lastError = null;
      this.writes++;
      return result;
    } catch (error) {
      if (error instanceof CompetitionError || error instanceof InputError) throw error;
      throw this.report("save", error);
    }
  }

  private transact<Result>(access: AccessMode, work: Work<Result>): Promise<Result> {
    return this.database
      .transaction()
      .setAccessMode(access)
      .execute(async (db) =>
        work({ db, competition: (this.competition ??= await getCompetition(db)) }),
      );
  }

  private report(verb: "read" | "save", error: unknown): CompetitionError {
    const [kind, cause] = KNOWN_ERRORS[codeOf(error) ?? ""] ?? ["storage-failed", messageOf(error)];
    const message = `The host could not ${verb}: ${cause}.`;
    if (message !== this.lastError) this.warn(message);
    [this.lastError, this.failedTo] = [message, verb];
    return new CompetitionError(kind, message);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}
