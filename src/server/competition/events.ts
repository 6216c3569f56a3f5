/** An event's own row. */
import { sql } from "kysely";
import type { FinalPlan } from "../../protocol/competition/organiser.ts";
import { changedSettings, isSameGame, type Settings } from "../../protocol/competition/settings.ts";
import { HttpError } from "../http/errors.ts";
import { newCode } from "./secrets.ts";
import type { Database, Progress } from "./tables.ts";

export interface StoredEvent {
  readonly id: number;
  readonly date: string;
  readonly code: string;
  readonly settings: Settings;
  readonly season: number;
  readonly hasFinal: boolean;
  /** It starts once the ladder has settled. */
  readonly plannedFinal: Required<FinalPlan> | null;
  /** A later event has begun. */
  readonly isOver: boolean;
}

/** @param id The one that is being hosted, by default. */
export async function findEvent(database: Database, id?: number): Promise<StoredEvent | undefined> {
  const all = database
    .selectFrom("events")
    .leftJoin("finals", "finals.eventId", "events.id")
    .select([
      "id",
      "date",
      "code",
      "settings",
      "season",
      "plannedFinal",
      "finals.eventId as finalOf",
    ])
    .select(sql<number>`(select max(id) from events)`.as("lastId"));
  const query = id === undefined ? all.orderBy("id", "desc").limit(1) : all.where("id", "=", id);
  const row = await query.executeTakeFirst();
  if (!row) return undefined;
  const { finalOf, settings, plannedFinal, lastId, ...event } = row;
  return {
    ...event,
    settings: JSON.parse(settings) as Settings,
    hasFinal: finalOf !== null,
    plannedFinal: JSON.parse(plannedFinal ?? "null") as StoredEvent["plannedFinal"],
    isOver: event.id < lastId,
  };
}

export async function currentEvent(database: Database, id?: number): Promise<StoredEvent> {
  const event = await findEvent(database, id);
  if (!event) throw new HttpError(404, "There is no such event.");
  return event;
}

export async function startEvent(database: Database, settings: Settings): Promise<void> {
  const open = { ...settings, deadline: null, isJoiningOpen: true, isFrozen: false };
  const date = new Date().toISOString();
  await database
    .insertInto("events")
    .values({ date, code: newCode(), settings: JSON.stringify(open), season: 1 })
    .execute();
}

export async function changeEvent(
  database: Database,
  event: StoredEvent,
  change: unknown,
): Promise<void> {
  const settings = changedSettings(event.settings, change);
  const isNewSeason = !isSameGame(settings, event.settings);
  if (isNewSeason) {
    if (event.hasFinal) throw new HttpError(409, "The game can't change once the final has begun.");
    await database
      .updateTable("participants")
      .set(noProgress())
      .where("eventId", "=", event.id)
      .execute();
  }
  await database
    .updateTable("events")
    .set({ settings: JSON.stringify(settings), season: event.season + Number(isNewSeason) })
    .where("id", "=", event.id)
    .execute();
}

export function noProgress(): Progress {
  return { skill: 0, error: 1, evidence: 0, games: 0, faultyGames: 0, lastFault: null };
}
