/** A browser that has stored nothing has nothing to read, and need not fetch the database's code. */
import { importWithNotice } from "../browser/import-with-retry.ts";
import { databaseName } from "./database-name.ts";
import type { Database } from "./database.ts";

/** As `withDatabase`, for work that only reads. With no database yet, it returns `fallback`. */
export async function readDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  fallback: NoInfer<Result>,
  entryKey = "",
): Promise<Result> {
  if (!(await mayExist(databaseName(entryKey)))) return fallback;
  const { withDatabase } = await importWithNotice(
    () => import("./database.ts"),
    "Your scores and bots could not be read yet. Snakeyard keeps trying: check the connection.",
  );
  return withDatabase(work, fallback, entryKey);
}

async function mayExist(name: string): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch {
    // Firefox before 126 can't say. If storage is blocked, opening it tells the player so.
    return true;
  }
}
