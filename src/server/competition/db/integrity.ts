import { sql } from "kysely";
import type { SqlDatabase } from "./tables.ts";

/** SQLite's own check can't see into a long text, so a damaged one shows only as broken JSON. */
const JSON_COLUMNS = [
  ["events", "settings"],
  ["versions", "source"],
  ["replays", "replay"],
  ["finals", "bracket"],
  ["drafts", "item"],
] as const;

export class CorruptionError extends Error {}

export async function checkIntegrity(database: SqlDatabase): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(
    database,
  );
  if (rows[0]?.integrity_check !== "ok") throw new CorruptionError("it is damaged");
  const tables = await database.introspection.getTables();
  for (const [table, column] of JSON_COLUMNS) {
    if (!tables.some(({ name }) => name === table)) continue;
    const broken = await sql`
      select 1 from ${sql.table(table)}
      where ${sql.ref(column)} is not null and not json_valid(${sql.ref(column)})
    `.execute(database);
    if (broken.rows.length > 0) throw new CorruptionError("it is damaged");
  }
}
