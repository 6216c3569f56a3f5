import { InputError, messageOf } from "../../engine/input-error.ts";
import { codeOf } from "../../node/system-errors.ts";
import { HttpError } from "../http-errors.ts";
import { currentEvent, type StoredEvent } from "./events.ts";
import type { Database } from "./tables.ts";

export type Work<Result> = (database: Database, event: StoredEvent) => Result | Promise<Result>;

/** The database is an event's only state, so whatever has been shown or acknowledged is on disk. */
export class EventStore {
  /** Why the last write failed, until one succeeds. */
  trouble: string | null = null;
  private readonly database: Database;
  private readonly warn: (message: string) => void;
  private readonly listeners: (() => void)[] = [];

  constructor(database: Database, warn: (message: string) => void) {
    this.database = database;
    this.warn = warn;
  }

  /** Nothing changes while `work` looks. It must not wait for anything but the database. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.database
      .transaction()
      .execute(async (within) => work(within, await currentEvent(within)));
  }

  /** All or nothing. When it resolves, the change is on the disk. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await this.read(work);
      this.trouble = null;
      for (const listener of this.listeners) listener();
      return result;
    } catch (error) {
      if (error instanceof HttpError || error instanceof InputError) throw error;
      const isFull = codeOf(error) === "SQLITE_FULL";
      const trouble = `The host could not save: ${isFull ? "its disk is full" : messageOf(error)}.`;
      if (trouble !== this.trouble) this.warn(trouble);
      this.trouble = trouble;
      throw new HttpError(isFull ? 507 : 500, trouble);
    }
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}
