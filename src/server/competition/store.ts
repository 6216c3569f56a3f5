import type { AccessMode } from "kysely";
import { InputError, messageOf } from "../../util/errors.ts";
import { codeOf } from "../../platform/system-errors.ts";
import { HttpError } from "../http/errors.ts";
import { currentEvent, type StoredEvent } from "./events.ts";
import type { Database } from "./tables.ts";

export type Work<Result> = (database: Database, event: StoredEvent) => Result | Promise<Result>;

const FORESEEN: Record<string, [status: number, cause: string]> = {
  SQLITE_FULL: [507, "its disk is full"],
  SQLITE_BUSY: [503, "another program has locked its database"],
  SQLITE_CORRUPT: [500, "its database is damaged. Start it again, and it says what to do"],
};

/** The database is an event's only state, so whatever has been shown or acknowledged is on disk. */
export class EventStore {
  /** Why the last read or write failed, until another of its kind succeeds. */
  trouble: string | null = null;
  /** How many have succeeded. */
  writes = 0;
  private failedTo: "read" | "save" = "save";
  /** Every request needs it, and only a `write` changes it. */
  private event: StoredEvent | null = null;
  private readonly database: Database;
  private readonly warn: (message: string) => void;
  private readonly listeners: (() => void)[] = [];

  constructor(database: Database, warn: (message: string) => void) {
    this.database = database;
    this.warn = warn;
  }

  /** Nothing changes while `work` looks. It must not wait for anything but the database. */
  async read<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await this.transact("read only", work);
      if (this.failedTo === "read") this.trouble = null;
      return result;
    } catch (error) {
      throw FORESEEN[codeOf(error) ?? ""] ? this.report("read", error) : error;
    }
  }

  /** All or nothing. When it resolves, the change is on the disk. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.writeUnannounced((database, event) => {
      this.event = null;
      return work(database, event);
    });
    for (const listener of this.listeners) listener();
    return result;
  }

  /** For a change that neither the room, the ladder nor the final depends on. */
  async writeUnannounced<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await this.transact("read write", work);
      this.trouble = null;
      this.writes++;
      return result;
    } catch (error) {
      if (error instanceof HttpError || error instanceof InputError) throw error;
      throw this.report("save", error);
    }
  }

  private transact<Result>(access: AccessMode, work: Work<Result>): Promise<Result> {
    return this.database
      .transaction()
      .setAccessMode(access)
      .execute(async (within) => work(within, (this.event ??= await currentEvent(within))));
  }

  private report(verb: "read" | "save", error: unknown): HttpError {
    const [status, cause] = FORESEEN[codeOf(error) ?? ""] ?? [500, messageOf(error)];
    const trouble = `The host could not ${verb}: ${cause}.`;
    if (trouble !== this.trouble) this.warn(trouble);
    [this.trouble, this.failedTo] = [trouble, verb];
    return new HttpError(status, trouble);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}
