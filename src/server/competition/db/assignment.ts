import type { CompetitionStore } from "./store.ts";

/**
 * The YAML that the host gives out. It stays with the data folder, as the settings do.
 * @param given Replaces what is stored. Null removes it.
 */
export async function rememberAssignment(
  store: CompetitionStore,
  given: string | null | undefined,
): Promise<string | undefined> {
  if (given === undefined) {
    const row = await store.read(({ db }) =>
      db.selectFrom("assignment").select("text").executeTakeFirst(),
    );
    return row && (JSON.parse(row.text) as string);
  }
  await store
    .writeSilently(async ({ db }) => {
      await db.deleteFrom("assignment").execute();
      if (given === null) return;
      await db
        .insertInto("assignment")
        .values({ text: JSON.stringify(given) })
        .execute();
    })
    // The store has said why, and a host on a full disk must still start.
    .catch(() => undefined);
  return given ?? undefined;
}
