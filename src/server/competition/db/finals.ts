/** A competition's final, as it is stored. */
import type { Updateable } from "kysely";
import { type Bracket, type Finalist, type GameScore, revealOrderOf } from "../final/bracket.ts";
import type { BotVersionRef } from "./bot-versions.ts";
import type { StoredCompetition } from "./competitions.ts";
import type { SqlDatabase, Tables } from "./tables.ts";

export interface StoredFinal extends Omit<Tables["finals"], "finalists" | "bracket"> {
  /** The top seed first. */
  readonly finalists: readonly (BotVersionRef & Finalist & { isRemoved: boolean })[];
  readonly scores: readonly GameScore[];
  readonly bracket: Bracket | null;
}

export async function findFinal(
  database: SqlDatabase,
  competition: StoredCompetition,
): Promise<StoredFinal | undefined> {
  const row = await database
    .selectFrom("finals")
    .selectAll()
    .where("eventId", "=", competition.id)
    .executeTakeFirst();
  if (!row) return undefined;
  const entries = JSON.parse(row.finalists) as BotVersionRef[];
  const ids = entries.map(({ id }) => id);
  const named = await database
    .selectFrom("participants")
    .select(["id", "name", "nameKey"])
    .where("id", "in", ids)
    .execute();
  const scores = await database
    .selectFrom("games")
    .innerJoin("seats", "seats.gameId", "games.id")
    .select(["gameId", "participantId as id", "score"])
    .where("eventId", "=", competition.id)
    .where("season", "=", competition.season)
    .where("isFinal", "=", 1)
    .execute();
  const bracket = row.bracket === null ? null : (JSON.parse(row.bracket) as Bracket);
  return {
    ...row,
    // Nobody is left to reveal the final of a competition that is over.
    ...(competition.isOver && { shown: revealOrderOf(bracket ?? []).length, isShowing: 0 }),
    finalists: entries.map((entry) => {
      const { name = "", nameKey } = named.find(({ id }) => id === entry.id) ?? {};
      return { ...entry, name, isRemoved: nameKey === null };
    }),
    scores,
    bracket,
  };
}

export async function updateFinal(
  database: SqlDatabase,
  competition: StoredCompetition,
  change: Updateable<Tables["finals"]>,
): Promise<void> {
  await database.updateTable("finals").set(change).where("eventId", "=", competition.id).execute();
}
