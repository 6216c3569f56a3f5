/** The `events` table: a row for each competition. */
import { sql, type Updateable } from "kysely";
import type { FinalPlan } from "../../../protocol/competition/organiser.ts";
import { type CompetitionSettings, isSameGame } from "../../../protocol/competition/settings.ts";
import type { TwistTrouble } from "../../../protocol/competition/twists.ts";
import { CompetitionError } from "../competition-error.ts";
import { newCode } from "../../secrets.ts";
import type { LadderProgress, SqlDatabase, Tables } from "./tables.ts";

export interface StoredCompetition {
  readonly id: number;
  readonly date: string;
  readonly code: string;
  readonly settings: CompetitionSettings;
  readonly season: number;
  readonly hasFinal: boolean;
  /** It starts once the ladder has settled. */
  readonly plannedFinal: Required<FinalPlan> | null;
  readonly twistTrouble: TwistTrouble | null;
  /** A later competition has begun. */
  readonly isOver: boolean;
}

/** A transaction on the database, and the competition that it is about. */
export interface Transaction {
  readonly db: SqlDatabase;
  readonly competition: StoredCompetition;
}

/** @param id The one that is being hosted, by default. */
export async function findCompetition(
  db: SqlDatabase,
  id?: number,
): Promise<StoredCompetition | undefined> {
  const all = db
    .selectFrom("events")
    .leftJoin("finals", "finals.eventId", "events.id")
    .selectAll("events")
    .select("finals.eventId as finalOf")
    .select(sql<number>`(select max(id) from events)`.as("lastId"));
  const query = id === undefined ? all.orderBy("id", "desc").limit(1) : all.where("id", "=", id);
  const row = await query.executeTakeFirst();
  if (!row) return undefined;
  const { finalOf, settings, plannedFinal, twistTrouble, lastId, ...competition } = row;
  return {
    ...competition,
    settings: JSON.parse(settings) as CompetitionSettings,
    hasFinal: finalOf !== null,
    plannedFinal: JSON.parse(plannedFinal ?? "null") as StoredCompetition["plannedFinal"],
    twistTrouble: JSON.parse(twistTrouble ?? "null") as TwistTrouble | null,
    isOver: competition.id < lastId,
  };
}

export async function getCompetition(db: SqlDatabase, id?: number): Promise<StoredCompetition> {
  const competition = await findCompetition(db, id);
  if (!competition) throw new CompetitionError("not-found", "There is no such event.");
  return competition;
}

export async function createCompetition(
  db: SqlDatabase,
  settings: CompetitionSettings,
): Promise<void> {
  const open = { ...settings, deadline: null, isJoiningOpen: true, isFrozen: false };
  const date = new Date().toISOString();
  await db
    .insertInto("events")
    .values({ date, code: newCode(), settings: JSON.stringify(open), season: 1 })
    .execute();
}

export function checkGameMayChange({ hasFinal }: StoredCompetition): void {
  if (hasFinal)
    throw new CompetitionError("conflict", "The game can't change once the final has begun.");
}

export async function updateSettings(
  tx: Transaction,
  settings: CompetitionSettings,
): Promise<void> {
  const { db, competition } = tx;
  const isNewSeason = !isSameGame(settings, competition.settings);
  if (isNewSeason) {
    checkGameMayChange(competition);
    await updateCompetition(tx, { twistTrouble: null });
    await db
      .updateTable("participants")
      .set(noProgress())
      .where("eventId", "=", competition.id)
      .execute();
  }
  const season = competition.season + Number(isNewSeason);
  await updateCompetition(tx, { settings: JSON.stringify(settings), season });
}

export async function updateCompetition(
  tx: Transaction,
  change: Updateable<Tables["events"]>,
): Promise<void> {
  await tx.db.updateTable("events").set(change).where("id", "=", tx.competition.id).execute();
}

export function noProgress(): LadderProgress {
  return { skill: 0, error: 1, evidence: 0, games: 0, faultyGames: 0, lastFault: null };
}
