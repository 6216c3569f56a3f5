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

/**
 * Copies the database now, and again whenever it has changed. If that fails, the last copy stays,
 * and the competition goes on.
 * @param revision It changes whenever the database does.
 * @returns A function that makes a last copy, and stops.
 */
export async function startBackups(
  database: SqlDatabase,
  path: string,
  revision: () => number,
  warn: (message: string) => void,
): Promise<() => Promise<void>> {
  const temporary = `${backupPath(path)}.tmp`;
  let copied: number | null = null;
  let hasWarned = false;
  const copy = async (): Promise<void> => {
    const current = revision();
    if (current === copied) return;
    try {
      await rm(temporary, { force: true });
      await database.transaction().setAccessMode("read only").execute(checkIntegrity);
      await sql`vacuum into ${temporary}`.execute(database);
      const file = await open(temporary, "r+");
      await file.sync().finally(() => file.close());
      await rename(temporary, backupPath(path));
      [copied, hasWarned] = [current, false];
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => undefined);
      if (!hasWarned) warn(`The event could not be backed up: ${messageOf(error)}.`);
      hasWarned = true;
    }
  };

  await copy();
  const mutex = pLimit(1);
  const timer = setInterval(() => void mutex(copy), BACKUP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return mutex(copy);
  };
}
