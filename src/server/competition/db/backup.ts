/** A recent copy of the database, beside it. */
import { existsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { basename } from "node:path";
import { sql } from "kysely";
import pLimit from "p-limit";
import { messageOf } from "../../../util/errors.ts";
import { checkIntegrity } from "./integrity.ts";
import type { SqlDatabase } from "./tables.ts";

const BACKUP_EVERY_MS = 120_000;

function backupPath(path: string, suffix = "backup"): string {
  return path.replace(/(\.sqlite)?$/, `.${suffix}.sqlite`);
}

export function recoveryAdvice(path: string): string {
  const backup = statSync(backupPath(path), { throwIfNoEntry: false });
  const start = "Move it out of that folder";
  if (!backup) return `${start}, and put a copy of yours in its place, or none to start afresh.`;
  return `${start}, and rename ${basename(backupPath(path))}, of ${backup.mtime.toLocaleString()}, to ${basename(path)}. Only what happened since then is lost.`;
}

/** Where the database is gone, a new one's back-up must not replace the only copy of the old. */
export async function setAsideOrphanedBackup(
  path: string,
  warn: (message: string) => void,
): Promise<void> {
  if (existsSync(path) || !existsSync(backupPath(path))) return;
  const kept = backupPath(path, `backup-${new Date().toISOString().replace(/\W/g, "")}`);
  await rename(backupPath(path), kept);
  warn(
    `There is no ${basename(path)}, so a new event starts. To go on with the old one, stop the host and rename ${basename(kept)} to ${basename(path)}.`,
  );
}

export class Backup {
  private readonly database: SqlDatabase;
  private readonly path: string;
  private readonly revision: () => number;
  private readonly warn: (message: string) => void;
  private readonly timer = setInterval(() => void this.update(), BACKUP_EVERY_MS).unref();
  private copied: number | null = null;
  private hasWarned = false;
  private readonly mutex = pLimit(1);

  /** @param revision It changes whenever the database does. */
  constructor(
    database: SqlDatabase,
    path: string,
    revision: () => number,
    warn: (message: string) => void,
  ) {
    this.database = database;
    this.path = backupPath(path);
    this.revision = revision;
    this.warn = warn;
  }

  /** If it fails, the last copy stays, and the competition goes on. */
  update(): Promise<void> {
    return this.mutex(() => this.copy());
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.update();
  }

  private async copy(): Promise<void> {
    const revision = this.revision();
    if (revision === this.copied) return;
    const temporary = `${this.path}.tmp`;
    try {
      await rm(temporary, { force: true });
      await this.database.transaction().setAccessMode("read only").execute(checkIntegrity);
      await sql`vacuum into ${temporary}`.execute(this.database);
      const file = await open(temporary, "r+");
      await file.sync().finally(() => file.close());
      await rename(temporary, this.path);
      [this.copied, this.hasWarned] = [revision, false];
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => undefined);
      if (!this.hasWarned) this.warn(`The event could not be backed up: ${messageOf(error)}.`);
      this.hasWarned = true;
    }
  }
}
