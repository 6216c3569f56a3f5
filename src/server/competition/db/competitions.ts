/** The `events` table: a row for each competition. */
import { sql } from "kysely";
import type { FinalPlan } from "../../../protocol/competition/organiser.ts";
import {
  changedSettings,
  type CompetitionSettings,
  isSameGame,
} from "../../../protocol/competition/settings.ts";
import { CompetitionError } from "../competition-error.ts";
import { newCode } from "../secrets.ts";
import type { LadderProgress, SqlDatabase } from "./tables.ts";

export interface StoredCompetition {
  readonly id: number;
  readonly date: string;
  readonly code: string;
  readonly settings: CompetitionSettings;
  readonly season: number;
  readonly hasFinal: boolean;
  /** It starts once the ladder has settled. */
  readonly plannedFinal: Required<FinalPlan> | null;
  /** A later competition has begun. */
  readonly isOver: boolean;
}

/** @param id The one that is being hosted, by default. */
export async function findCompetition(
  database: SqlDatabase,
  id?: number,
): Promise<StoredCompetition | undefined> {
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
  const { finalOf, settings, plannedFinal, lastId, ...competition } = row;
  return {
    ...competition,
    settings: JSON.parse(settings) as CompetitionSettings,
    hasFinal: finalOf !== null,
    plannedFinal: JSON.parse(plannedFinal ?? "null") as StoredCompetition["plannedFinal"],
    isOver: competition.id < lastId,
  };
}

export async function getCompetition(
  database: SqlDatabase,
  id?: number,
): Promise<StoredCompetition> {
  const competition = await findCompetition(database, id);
  if (!competition) throw new CompetitionError("not-found", "There is no such event.");
  return competition;
}

export async function createCompetition(
  database: SqlDatabase,
  settings: CompetitionSettings,
): Promise<void> {
  const open = { ...settings, deadline: null, isJoiningOpen: true, isFrozen: false };
  const date = new Date().toISOString();
  await database
    .insertInto("events")
    .values({ date, code: newCode(), settings: JSON.stringify(open), season: 1 })
    .execute();
}

export async function updateSettings(
  database: SqlDatabase,
  competition: StoredCompetition,
  change: unknown,
): Promise<void> {
  const settings = changedSettings(competition.settings, change);
  const isNewSeason = !isSameGame(settings, competition.settings);
  if (isNewSeason) {
    if (competition.hasFinal)
      throw new CompetitionError("conflict", "The game can't change once the final has begun.");
    await database
      .updateTable("participants")
      .set(noProgress())
      .where("eventId", "=", competition.id)
      .execute();
  }
  await database
    .updateTable("events")
    .set({ settings: JSON.stringify(settings), season: competition.season + Number(isNewSeason) })
    .where("id", "=", competition.id)
    .execute();
}

export function noProgress(): LadderProgress {
  return { skill: 0, error: 1, evidence: 0, games: 0, faultyGames: 0, lastFault: null };
}
