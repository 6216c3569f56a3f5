/** Who takes part in an event. */
import type { Selectable, Updateable } from "kysely";
import { quote } from "../../util/text.ts";
import { EVENT_LIMITS } from "../../protocol/competition/limits.ts";
import { nameKey } from "../../protocol/competition/names.ts";
import { HttpError } from "../http/errors.ts";
import { noProgress, type StoredEvent } from "./events.ts";
import { hashOf, newToken } from "./secrets.ts";
import type { Database, Tables } from "./tables.ts";

export type Participant = Selectable<Tables["participants"]>;

/** A name may be why somebody was removed, so their old games don't show it either. */
const NAME_OF_REMOVED = "(removed)";

/** In the order of joining, and without those who were removed. */
export function participantsOf(database: Database, event: StoredEvent): Promise<Participant[]> {
  return database
    .selectFrom("participants")
    .selectAll()
    .where("eventId", "=", event.id)
    .where("nameKey", "is not", null)
    .orderBy("id")
    .execute();
}

export function findParticipant(
  database: Database,
  event: StoredEvent,
  column: "id" | "nameKey" | "tokenHash",
  value: number | string,
): Promise<Participant | undefined> {
  return database
    .selectFrom("participants")
    .selectAll()
    .where("eventId", "=", event.id)
    .where("nameKey", "is not", null)
    .where(column, "=", value)
    .executeTakeFirst();
}

export async function participantNumbered(
  database: Database,
  event: StoredEvent,
  id: number,
): Promise<Participant> {
  const found = await findParticipant(database, event, "id", id);
  if (!found) throw new HttpError(404, "There is no such participant.");
  return found;
}

export async function addParticipant(
  database: Database,
  event: StoredEvent,
  name: string,
  kind: Participant["kind"],
): Promise<Participant> {
  await refuseTakenName(database, event, name);
  const { count } = await database
    .selectFrom("participants")
    .select(({ fn }) => fn.count<number>("nameKey").as("count"))
    .where("eventId", "=", event.id)
    .executeTakeFirstOrThrow();
  if (count >= EVENT_LIMITS.participants) {
    throw new HttpError(
      403,
      `The event is full: it takes ${EVENT_LIMITS.participants} participants.`,
    );
  }
  const { insertId } = await database
    .insertInto("participants")
    .values({ eventId: event.id, name, nameKey: nameKey(name), kind, ...noProgress() })
    .executeTakeFirstOrThrow();
  return participantNumbered(database, event, Number(insertId));
}

/** @returns Their token. */
export async function join(
  database: Database,
  event: StoredEvent,
  { name, attempt }: { name: string; attempt?: string },
): Promise<string> {
  const attemptHash = attempt === undefined ? null : hashOf(attempt);
  const namesake = await findParticipant(database, event, "nameKey", nameKey(name));
  if (namesake && (mayRejoin(namesake) || (attemptHash && namesake.attemptHash === attemptHash))) {
    return replaceToken(database, namesake, attemptHash);
  }
  if (!event.settings.isJoiningOpen) throw new HttpError(403, "The organiser has closed joining.");
  if (namesake) {
    throw new HttpError(
      409,
      `The name ${quote(name)} is taken. Choose another, or if it is yours, ask the organiser to let you back in.`,
    );
  }
  return replaceToken(database, await addParticipant(database, event, name, "person"), attemptHash);
}

export async function replaceToken(
  database: Database,
  participant: Participant,
  attemptHash: string | null = null,
): Promise<string> {
  if (participant.kind === "benchmark") throw new HttpError(409, "A benchmark needs no link.");
  const token = newToken();
  await update(database, participant, { tokenHash: hashOf(token), attemptHash, rejoinUntil: null });
  return token;
}

export function mayRejoin({ rejoinUntil }: Participant): boolean {
  return rejoinUntil !== null && Date.now() < Date.parse(rejoinUntil);
}

/** For a while, the first to join under this name gets the entry. */
export function allowRejoin(database: Database, participant: Participant): Promise<void> {
  if (participant.kind === "benchmark") throw new HttpError(409, "Nobody plays a benchmark.");
  const until = new Date(Date.now() + EVENT_LIMITS.rejoinMinutes * 60_000);
  return update(database, participant, { rejoinUntil: until.toISOString() });
}

export async function rename(
  database: Database,
  event: StoredEvent,
  participant: Participant,
  name: string,
): Promise<void> {
  if (nameKey(name) !== participant.nameKey) await refuseTakenName(database, event, name);
  await update(database, participant, { name, nameKey: nameKey(name) });
}

/** Their games stay, as they are part of others' results. */
export async function remove(database: Database, participant: Participant): Promise<void> {
  await database.deleteFrom("drafts").where("participantId", "=", participant.id).execute();
  await update(database, participant, { name: NAME_OF_REMOVED, nameKey: null, tokenHash: null });
}

export async function update(
  database: Database,
  { id }: Pick<Participant, "id">,
  change: Updateable<Tables["participants"]>,
): Promise<void> {
  await database.updateTable("participants").set(change).where("id", "=", id).execute();
}

async function refuseTakenName(
  database: Database,
  event: StoredEvent,
  name: string,
): Promise<void> {
  if (!(await findParticipant(database, event, "nameKey", nameKey(name)))) return;
  throw new HttpError(409, `The name ${quote(name)} is taken. Choose another.`);
}
