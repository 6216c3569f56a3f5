/** An event's final, as it is stored. */
import type { Updateable } from "kysely";
import { HttpError } from "../http-errors.ts";
import type { Bracket, Finalist } from "./bracket.ts";
import type { StoredEvent } from "./events.ts";
import { participantsOf } from "./participants.ts";
import { secretSeed } from "./secrets.ts";
import { standingsOf } from "./standings.ts";
import type { Database, Tables } from "./tables.ts";
import type { Entry } from "./versions.ts";

export interface StoredFinal extends Omit<Tables["finals"], "finalists" | "bracket"> {
  /** The top seed first. */
  readonly finalists: readonly (Entry & Finalist)[];
  readonly bracket: Bracket | null;
}

export async function findFinal(
  database: Database,
  event: StoredEvent,
): Promise<StoredFinal | undefined> {
  const row = await database
    .selectFrom("finals")
    .selectAll()
    .where("eventId", "=", event.id)
    .executeTakeFirst();
  if (!row) return undefined;
  const entries = JSON.parse(row.finalists) as Entry[];
  const ids = entries.map(({ id }) => id);
  const named = await database
    .selectFrom("participants")
    .select(["id", "name"])
    .where("id", "in", ids)
    .execute();
  const names = new Map(named.map(({ id, name }) => [id, name]));
  return {
    ...row,
    finalists: entries.map((entry) => ({ ...entry, name: names.get(entry.id) ?? "" })),
    bracket: row.bracket === null ? null : (JSON.parse(row.bracket) as Bracket),
  };
}

/** Fixes who plays, and the seed. From then on the outcome is settled, though not yet known. */
export async function startFinal(
  database: Database,
  event: StoredEvent,
  plan: { finalists: number; minutes: number },
): Promise<void> {
  if (event.hasFinal) throw new HttpError(409, "The final has begun already.");
  const finalists = standingsOf(await participantsOf(database, event))
    .filter(({ isBenchmark }) => !isBenchmark)
    .slice(0, plan.finalists)
    .map(({ id, version }) => ({ id, version }));
  if (finalists.length < 2) throw new HttpError(409, "A final needs two participants with a bot.");
  await database
    .insertInto("finals")
    .values({
      eventId: event.id,
      seed: secretSeed(),
      minutes: plan.minutes,
      finalists: JSON.stringify(finalists),
      shown: 0,
      isShowing: 0,
      speed: 1,
      isAutomatic: 0,
    })
    .execute();
}

export async function updateFinal(
  database: Database,
  event: StoredEvent,
  change: Updateable<Tables["finals"]>,
): Promise<void> {
  await database.updateTable("finals").set(change).where("eventId", "=", event.id).execute();
}

export async function callOffFinal(database: Database, event: StoredEvent): Promise<void> {
  await database.deleteFrom("finals").where("eventId", "=", event.id).execute();
  await database
    .deleteFrom("games")
    .where("eventId", "=", event.id)
    .where("isFinal", "=", 1)
    .execute();
}
