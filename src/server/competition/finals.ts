/** An event's final, as it is stored. */
import type { Updateable } from "kysely";
import { quote } from "../../util/text.ts";
import type { FinalPlan } from "../../protocol/competition/organiser.ts";
import { HttpError } from "../http/errors.ts";
import { type Bracket, type Finalist, type GameScore, programmeOf } from "./bracket.ts";
import type { StoredEvent } from "./events.ts";
import { type Participant, participantsOf } from "./participants.ts";
import { secretSeed } from "./secrets.ts";
import { standingsOf } from "./standings.ts";
import type { Database, Tables } from "./tables.ts";
import type { Entry } from "./versions.ts";

export interface StoredFinal extends Omit<Tables["finals"], "finalists" | "bracket"> {
  /** The top seed first. */
  readonly finalists: readonly (Entry & Finalist & { isRemoved: boolean })[];
  readonly scores: readonly GameScore[];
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
    .select(["id", "name", "nameKey"])
    .where("id", "in", ids)
    .execute();
  const scores = await database
    .selectFrom("games")
    .innerJoin("seats", "seats.gameId", "games.id")
    .select(["gameId", "participantId as id", "score"])
    .where("eventId", "=", event.id)
    .where("season", "=", event.season)
    .where("isFinal", "=", 1)
    .execute();
  const bracket = row.bracket === null ? null : (JSON.parse(row.bracket) as Bracket);
  return {
    ...row,
    // Nobody is left to reveal the final of an event that is over.
    ...(event.isOver && { shown: programmeOf(bracket ?? []).length, isShowing: 0 }),
    finalists: entries.map((entry) => {
      const { name = "", nameKey } = named.find(({ id }) => id === entry.id) ?? {};
      return { ...entry, name, isRemoved: nameKey === null };
    }),
    scores,
    bracket,
  };
}

async function entrantsOf(database: Database, event: StoredEvent): Promise<Entry[]> {
  return standingsOf(await participantsOf(database, event))
    .filter(({ isBenchmark }) => !isBenchmark)
    .map(({ id, version }) => ({ id, version }));
}

/** Fixes who plays, and the seed, unless the ladder is to settle first. The outcome is then decided. */
export async function startFinal(
  database: Database,
  event: StoredEvent,
  plan: Required<FinalPlan>,
): Promise<void> {
  if (event.hasFinal) throw new HttpError(409, "The final has begun already.");
  const finalists = (await entrantsOf(database, event)).slice(0, plan.finalists);
  if (finalists.length < 2) throw new HttpError(409, "A final needs two participants with a bot.");
  await setPlan(database, event, plan.settlesFirst ? plan : null);
  if (plan.settlesFirst) return;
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

/** The plan is dropped if too few are left for it. */
export async function startPlannedFinal(database: Database, event: StoredEvent): Promise<void> {
  if (!event.plannedFinal) return;
  if ((await entrantsOf(database, event)).length < 2) await setPlan(database, event, null);
  else await startFinal(database, event, { ...event.plannedFinal, settlesFirst: false });
}

async function setPlan(
  database: Database,
  { id }: StoredEvent,
  plan: FinalPlan | null,
): Promise<void> {
  const plannedFinal = plan && JSON.stringify(plan);
  await database.updateTable("events").set({ plannedFinal }).where("id", "=", id).execute();
}

/** A final's games are all played at its start, so nobody can be taken out of it. */
export async function refuseIfFinalist(
  database: Database,
  event: StoredEvent,
  { id, name }: Participant,
): Promise<void> {
  const final = await findFinal(database, event);
  if (!final?.finalists.some((finalist) => finalist.id === id)) return;
  throw new HttpError(409, `${quote(name)} is in the final. To leave them out, call it off first.`);
}

export async function updateFinal(
  database: Database,
  event: StoredEvent,
  change: Updateable<Tables["finals"]>,
): Promise<void> {
  await database.updateTable("finals").set(change).where("eventId", "=", event.id).execute();
}

export async function callOffFinal(database: Database, event: StoredEvent): Promise<void> {
  await setPlan(database, event, null);
  await database.deleteFrom("finals").where("eventId", "=", event.id).execute();
  await database
    .deleteFrom("games")
    .where("eventId", "=", event.id)
    .where("isFinal", "=", 1)
    .execute();
}
