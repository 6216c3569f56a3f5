/** Who takes part in a competition. */
import type { Selectable, Updateable } from "kysely";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import { nameKey } from "../../../protocol/competition/names.ts";
import { quote } from "../../../util/text.ts";
import { CompetitionError } from "../competition-error.ts";
import { newToken, sha256 } from "../secrets.ts";
import { noProgress, type StoredCompetition } from "./competitions.ts";
import type { SqlDatabase, Tables } from "./tables.ts";

export type ParticipantRow = Selectable<Tables["participants"]>;

/** A name may be why somebody was removed, so their old games don't show it either. */
const NAME_OF_REMOVED = "(removed)";

/** In the order of joining, and without those who were removed. */
export function participantsOf(
  database: SqlDatabase,
  competition: StoredCompetition,
): Promise<ParticipantRow[]> {
  return database
    .selectFrom("participants")
    .selectAll()
    .where("eventId", "=", competition.id)
    .where("nameKey", "is not", null)
    .orderBy("id")
    .execute();
}

export function findParticipant(
  database: SqlDatabase,
  competition: StoredCompetition,
  column: "id" | "nameKey" | "tokenHash",
  value: number | string,
): Promise<ParticipantRow | undefined> {
  return database
    .selectFrom("participants")
    .selectAll()
    .where("eventId", "=", competition.id)
    .where("nameKey", "is not", null)
    .where(column, "=", value)
    .executeTakeFirst();
}

export async function getParticipant(
  database: SqlDatabase,
  competition: StoredCompetition,
  id: number,
): Promise<ParticipantRow> {
  const found = await findParticipant(database, competition, "id", id);
  if (!found) throw new CompetitionError("not-found", "There is no such participant.");
  return found;
}

export async function addParticipant(
  database: SqlDatabase,
  competition: StoredCompetition,
  name: string,
  kind: ParticipantRow["kind"],
): Promise<ParticipantRow> {
  await checkNameIsFree(database, competition, name);
  const { count } = await database
    .selectFrom("participants")
    .select(({ fn }) => fn.count<number>("nameKey").as("count"))
    .where("eventId", "=", competition.id)
    .executeTakeFirstOrThrow();
  if (count >= COMPETITION_LIMITS.participants) {
    throw new CompetitionError(
      "forbidden",
      `The event is full: it takes ${COMPETITION_LIMITS.participants} participants.`,
    );
  }
  const { insertId } = await database
    .insertInto("participants")
    .values({ eventId: competition.id, name, nameKey: nameKey(name), kind, ...noProgress() })
    .executeTakeFirstOrThrow();
  return getParticipant(database, competition, Number(insertId));
}

/** @returns Their token. */
export async function joinCompetition(
  database: SqlDatabase,
  competition: StoredCompetition,
  { name, attempt }: { name: string; attempt?: string },
): Promise<string> {
  const attemptHash = attempt === undefined ? null : sha256(attempt);
  const namesake = await findParticipant(database, competition, "nameKey", nameKey(name));
  if (namesake && (mayRejoin(namesake) || (attemptHash && namesake.attemptHash === attemptHash))) {
    return replaceToken(database, namesake, attemptHash);
  }
  if (!competition.settings.isJoiningOpen)
    throw new CompetitionError("forbidden", "The organiser has closed joining.");
  if (namesake) {
    throw new CompetitionError(
      "conflict",
      `The name ${quote(name)} is taken. Choose another, or if it is yours, ask the organiser to let you back in.`,
    );
  }
  return replaceToken(
    database,
    await addParticipant(database, competition, name, "person"),
    attemptHash,
  );
}

export async function replaceToken(
  database: SqlDatabase,
  participant: ParticipantRow,
  attemptHash: string | null = null,
): Promise<string> {
  if (participant.kind === "benchmark")
    throw new CompetitionError("conflict", "A benchmark needs no link.");
  const token = newToken();
  await updateParticipant(database, participant, {
    tokenHash: sha256(token),
    attemptHash,
    rejoinUntil: null,
  });
  return token;
}

export function mayRejoin({ rejoinUntil }: ParticipantRow): boolean {
  return rejoinUntil !== null && Date.now() < Date.parse(rejoinUntil);
}

/** For a while, the first to join under this name gets the entry. */
export function allowRejoin(database: SqlDatabase, participant: ParticipantRow): Promise<void> {
  if (participant.kind === "benchmark")
    throw new CompetitionError("conflict", "Nobody plays a benchmark.");
  const until = new Date(Date.now() + COMPETITION_LIMITS.rejoinMinutes * 60_000);
  return updateParticipant(database, participant, { rejoinUntil: until.toISOString() });
}

export async function renameParticipant(
  database: SqlDatabase,
  competition: StoredCompetition,
  participant: ParticipantRow,
  name: string,
): Promise<void> {
  if (nameKey(name) !== participant.nameKey) await checkNameIsFree(database, competition, name);
  await updateParticipant(database, participant, { name, nameKey: nameKey(name) });
}

/** Their games stay, as they are part of others' results. */
export async function removeParticipant(
  database: SqlDatabase,
  participant: ParticipantRow,
): Promise<void> {
  await database.deleteFrom("drafts").where("participantId", "=", participant.id).execute();
  await updateParticipant(database, participant, {
    name: NAME_OF_REMOVED,
    nameKey: null,
    tokenHash: null,
  });
}

export async function updateParticipant(
  database: SqlDatabase,
  { id }: Pick<ParticipantRow, "id">,
  change: Updateable<Tables["participants"]>,
): Promise<void> {
  await database.updateTable("participants").set(change).where("id", "=", id).execute();
}

async function checkNameIsFree(
  database: SqlDatabase,
  competition: StoredCompetition,
  name: string,
): Promise<void> {
  if (!(await findParticipant(database, competition, "nameKey", nameKey(name)))) return;
  throw new CompetitionError("conflict", `The name ${quote(name)} is taken. Choose another.`);
}
