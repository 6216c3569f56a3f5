/** Kysely's SQLite dialect, fitted to libsql. */
import {
  type Driver,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from "kysely";
import type Sqlite from "libsql";
import { LRUCache } from "lru-cache";

const MAX_PREPARED = 500;

export class LibsqlDialect extends SqliteDialect {
  private readonly file: Sqlite.Database;

  constructor(file: Sqlite.Database) {
    super({ database: withCachedStatements(file) });
    this.file = file;
  }

  /** SQLite can migrate within a transaction, so a crash leaves no half of one. Kysely must be told. */
  override createAdapter(): SqliteAdapter {
    return Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  }

  /**
   * A prepared statement that meets another program's lock stays unfinished and blocks every later
   * commit, and libsql can't reset one. So all locks are taken by `exec`, which cleans up.
   */
  override createDriver(): Driver {
    const { file } = this;
    const exec = (text: string): Promise<void> =>
      new Promise((resolve) => resolve(void file.exec(text)));
    // SQLite has rolled back by itself after some errors, such as a full disk.
    const rollbackTransaction = async (): Promise<void> => {
      if (file.inTransaction) await exec("rollback");
    };
    const transactions: Partial<Driver> = {
      beginTransaction: (_, { accessMode }) =>
        exec(accessMode === "read only" ? "begin; pragma schema_version" : "begin immediate").catch(
          async (error: unknown) => {
            await rollbackTransaction();
            throw error;
          },
        ),
      commitTransaction: () => exec("commit"),
      rollbackTransaction,
    };
    return Object.assign(super.createDriver(), transactions);
  }
}

/** libsql frees a statement only when the garbage collector happens to. */
function withCachedStatements(file: Sqlite.Database): SqliteDatabase {
  const prepare = (text: string): SqliteStatement => {
    const statement = file.prepare(text);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(parameters.map(bindable)),
      run: (parameters) => statement.run(parameters.map(bindable)),
      iterate: (parameters) => statement.iterate(parameters.map(bindable)),
    };
  };
  const prepared = new LRUCache({ max: MAX_PREPARED, memoMethod: prepare });
  return {
    close: () => void file.close(),
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    prepare: (text) => prepared.memo(text),
  };
}

/** Any other kind of value makes libsql abort the process, and it cuts text short at a zero. */
function bindable(value: unknown): string | number | null {
  if (typeof value === "string") return value.replaceAll("\0", "\uFFFD");
  if (value === null || (typeof value === "number" && Number.isFinite(value))) return value;
  throw new TypeError(`A ${typeof value} can't be stored.`);
}
