/** Starting a final, and cancelling one. */
import type { FinalPlan } from "../../../protocol/competition/organiser.ts";
import { quote } from "../../../util/text.ts";
import { CompetitionError } from "../competition-error.ts";
import type { BotVersionRef } from "../db/bot-versions.ts";
import type { StoredCompetition } from "../db/competitions.ts";
import { findFinal } from "../db/finals.ts";
import { type ParticipantRow, participantsOf } from "../db/participants.ts";
import type { SqlDatabase } from "../db/tables.ts";
import { standingsOf } from "../ladder/standings.ts";
import { secretSeed } from "../secrets.ts";

async function qualifiersOf(
  database: SqlDatabase,
  competition: StoredCompetition,
): Promise<BotVersionRef[]> {
  return standingsOf(await participantsOf(database, competition))
    .filter(({ isBenchmark }) => !isBenchmark)
    .map(({ id, version }) => ({ id, version }));
}

/** Fixes who plays, and the seed, unless the ladder is to settle first. The outcome is then decided. */
export async function startFinal(
  database: SqlDatabase,
  competition: StoredCompetition,
  plan: Required<FinalPlan>,
): Promise<void> {
  if (competition.hasFinal) throw new CompetitionError("conflict", "The final has begun already.");
  const finalists = (await qualifiersOf(database, competition)).slice(0, plan.finalists);
  if (finalists.length < 2)
    throw new CompetitionError("conflict", "A final needs two participants with a bot.");
  await setPlan(database, competition, plan.settlesFirst ? plan : null);
  if (plan.settlesFirst) return;
  await database
    .insertInto("finals")
    .values({
      eventId: competition.id,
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
export async function startPlannedFinal(
  database: SqlDatabase,
  competition: StoredCompetition,
): Promise<void> {
  if (!competition.plannedFinal) return;
  if ((await qualifiersOf(database, competition)).length < 2)
    await setPlan(database, competition, null);
  else
    await startFinal(database, competition, { ...competition.plannedFinal, settlesFirst: false });
}

async function setPlan(
  database: SqlDatabase,
  { id }: StoredCompetition,
  plan: FinalPlan | null,
): Promise<void> {
  const plannedFinal = plan && JSON.stringify(plan);
  await database.updateTable("events").set({ plannedFinal }).where("id", "=", id).execute();
}

/** A final's games are all played at its start, so nobody can be taken out of it. */
export async function checkNotFinalist(
  database: SqlDatabase,
  competition: StoredCompetition,
  { id, name }: ParticipantRow,
): Promise<void> {
  const final = await findFinal(database, competition);
  if (!final?.finalists.some((finalist) => finalist.id === id)) return;
  throw new CompetitionError(
    "conflict",
    `${quote(name)} is in the final. To leave them out, call it off first.`,
  );
}

export async function cancelFinal(
  database: SqlDatabase,
  competition: StoredCompetition,
): Promise<void> {
  await setPlan(database, competition, null);
  await database.deleteFrom("finals").where("eventId", "=", competition.id).execute();
  await database
    .deleteFrom("games")
    .where("eventId", "=", competition.id)
    .where("isFinal", "=", 1)
    .execute();
}
