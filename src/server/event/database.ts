import {
  Kysely,
  type Migration,
  Migrator,
  sql,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from "kysely";
import Sqlite from "libsql";
import { InputError, messageOf } from "../../engine/input-error.ts";
import { checkVersion } from "../../engine/schema.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Database, Tables } from "./tables.ts";

const MOST_PREPARED = 500;

/**
 * Opens the file, which it makes or migrates if need be.
 * @throws An `InputError` if it is no database of ours, or is from a newer version.
 */
export async function openDatabase(path: string): Promise<Database> {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path);
    // With a write-ahead log, a copy of the one file would lack the latest changes.
    file.exec("pragma busy_timeout = 1000; pragma synchronous = full; pragma foreign_keys = on");
    const [{ user_version: version }] = file.pragma("user_version") as [{ user_version: number }];
    if (version > 0) checkVersion(version, MIGRATIONS.length, "database");
    const database = new Kysely<Tables>({ dialect: new Dialect({ database: guarded(file) }) });
    const provider = { getMigrations: () => Promise.resolve(numberedMigrations()) };
    const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
    if (error) throw new Error(messageOf(error));
    return database;
  } catch (error) {
    file?.close();
    throw new InputError(`Can't use ${JSON.stringify(path)}: ${messageOf(error)}`);
  }
}

function numberedMigrations(): Record<string, Migration> {
  const entries = MIGRATIONS.map((statements, index): [string, Migration] => [
    String(index + 1).padStart(4, "0"),
    {
      async up(database): Promise<void> {
        for (const statement of [...statements, `pragma user_version = ${index + 1}`]) {
          await sql.raw(statement).execute(database);
        }
      },
    },
  ]);
  return Object.fromEntries(entries);
}

/** SQLite can migrate within a transaction, so a crash leaves no half of one. Kysely must be told. */
class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  }
}

/** Statements are kept, as libsql frees one only when the garbage collector happens to. */
function guarded(file: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = file.prepare(text);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(parameters.map(bindable)),
      run: (parameters) => statement.run(parameters.map(bindable)),
      iterate: (parameters) => statement.iterate(parameters.map(bindable)),
    };
  };
  return {
    close: () => void file.close(),
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    prepare(text) {
      if (prepared.size > MOST_PREPARED) prepared.clear();
      const statement = prepared.get(text) ?? prepare(text);
      prepared.set(text, statement);
      return statement;
    },
  };
}

/** Any other kind of value makes libsql abort the process, and it cuts text short at a zero. */
function bindable(value: unknown): string | number | null {
  if (typeof value === "string") return value.replaceAll("\0", "\uFFFD");
  if (value === null || (typeof value === "number" && Number.isFinite(value))) return value;
  throw new TypeError(`A ${typeof value} can't be stored.`);
}
