import { statSync } from "node:fs";
import { Kysely, type Migration, Migrator, sql } from "kysely";
import type Sqlite from "libsql";
import { codeOf } from "../../../platform/system-errors.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { checkVersion } from "../../../util/format-version.ts";
import { recoveryAdvice } from "./backup.ts";
import { checkIntegrity, CorruptionError } from "./integrity.ts";
import { loadSqlite } from "./load-sqlite.ts";
import { MIGRATIONS } from "./migrations.ts";
import { LibsqlDialect } from "./sqlite-dialect.ts";
import type { SqlDatabase, Tables } from "./tables.ts";

/** The wait blocks every request, and pages try again by themselves. */
const BUSY_TIMEOUT_MS = 250;

const ADVICE: Record<string, string> = {
  SQLITE_BUSY: "another program has locked it. Close that program.",
  SQLITE_FULL:
    "it has to be written once, and the disk is full. Free some room, or copy the folder to another disk and give that as --data.",
};

/**
 * Opens the file, which it checks, and makes or migrates if need be.
 * @throws An `InputError` if it is damaged, is no database of ours, or is from a newer version.
 */
export async function openDatabase(path: string): Promise<SqlDatabase> {
  const SqliteFile = await loadSqlite();
  let file: Sqlite.Database | undefined;
  try {
    // SQLite would take it for a new database.
    if (statSync(path, { throwIfNoEntry: false })?.size === 0)
      throw new CorruptionError("it is empty");
    file = new SqliteFile(path);
    // With a write-ahead log, a copy of the one file would lack the latest changes.
    file.exec(
      `pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma synchronous = full; pragma foreign_keys = on`,
    );
    const [{ user_version: version }] = file.pragma("user_version") as [{ user_version: number }];
    if (version > 0) checkVersion(version, MIGRATIONS.length, "database");
    const database = new Kysely<Tables>({ dialect: new LibsqlDialect(file) });
    await checkIntegrity(database);
    if (version < MIGRATIONS.length) await migrate(database);
    return database;
  } catch (error) {
    file?.close();
    throw new InputError(`Can't use ${JSON.stringify(path)}: ${explain(error, path)}`);
  }
}

function explain(error: unknown, path: string): string {
  const code = codeOf(error) ?? "";
  const isCorrupt = error instanceof CorruptionError || /^SQLITE_(CORRUPT|NOTADB)/.test(code);
  return isCorrupt
    ? `${messageOf(error)}. ${recoveryAdvice(path)}`
    : (ADVICE[code] ?? messageOf(error));
}

async function migrate(database: SqlDatabase): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [index, statements] of MIGRATIONS.entries()) {
    migrations[String(index + 1).padStart(4, "0")] = {
      async up(within): Promise<void> {
        for (const statement of [...statements, `pragma user_version = ${index + 1}`]) {
          await sql.raw(statement).execute(within);
        }
      },
    };
  }
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error(messageOf(error));
}
