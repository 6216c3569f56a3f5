/** Who takes part in a competition. */
import type { Selectable, SelectQueryBuilder, Updateable } from "kysely";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import { nameKey } from "../../../protocol/names.ts";
import { quote } from "../../../util/text.ts";
import { CompetitionError } from "../competition-error.ts";
import { newToken, sha256 } from "../../secrets.ts";
import { noProgress, type Transaction } from "./competitions.ts";
import type { Tables } from "./tables.ts";

export type ParticipantRow = Selectable<Tables["participants"]>;

export type ParticipantWork<Result> = (
  tx: Transaction,
  one: ParticipantRow,
) => Result | Promise<Result>;

/** A name may be why somebody was removed, so their old games don't show it either. */
const NAME_OF_REMOVED = "(removed)";

/** Without those who were removed. */
function selectParticipants(tx: Transaction): SelectQueryBuilder<Tables, "participants", object> {
  return tx.db
    .selectFrom("participants")
    .where("eventId", "=", tx.competition.id)
    .where("nameKey", "is not", null);
}

/** In the order of joining. */
export function participantsOf(tx: Transaction): Promise<ParticipantRow[]> {
  return selectParticipants(tx).selectAll().orderBy("id").execute();
}

export function findParticipant(
  tx: Transaction,
  column: "id" | "nameKey" | "tokenHash",
  value: number | string,
): Promise<ParticipantRow | undefined> {
  return selectParticipants(tx).selectAll().where(column, "=", value).executeTakeFirst();
}

export async function getParticipant(tx: Transaction, id: number): Promise<ParticipantRow> {
  const found = await findParticipant(tx, "id", id);
  if (!found) throw new CompetitionError("not-found", "There is no such participant.");
  return found;
}

export async function addParticipant(
  tx: Transaction,
  name: string,
  kind: ParticipantRow["kind"],
): Promise<ParticipantRow> {
  await checkNameIsFree(tx, name);
  const { count } = await selectParticipants(tx)
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  if (count >= COMPETITION_LIMITS.participants) {
    throw new CompetitionError(
      "forbidden",
      `The event is full: it takes ${COMPETITION_LIMITS.participants} participants.`,
    );
  }
  const { insertId } = await tx.db
    .insertInto("participants")
    .values({ eventId: tx.competition.id, name, nameKey: nameKey(name), kind, ...noProgress() })
    .executeTakeFirstOrThrow();
  return getParticipant(tx, Number(insertId));
}

/** @returns Their token. */
export async function joinCompetition(
  tx: Transaction,
  { name, attempt }: { name: string; attempt?: string },
): Promise<string> {
  const attemptHash = attempt === undefined ? null : sha256(attempt);
  const namesake = await findParticipant(tx, "nameKey", nameKey(name));
  if (namesake && (mayRejoin(namesake) || (attemptHash && namesake.attemptHash === attemptHash))) {
    return replaceToken(tx, namesake, attemptHash);
  }
  if (!tx.competition.settings.isJoiningOpen)
    throw new CompetitionError("forbidden", "The organiser has closed joining.");
  if (namesake) {
    throw new CompetitionError(
      "conflict",
      `The name ${quote(name)} is taken. Choose another, or if it is yours, ask the organiser to let you back in.`,
    );
  }
  return replaceToken(tx, await addParticipant(tx, name, "person"), attemptHash);
}

export async function replaceToken(
  tx: Transaction,
  participant: ParticipantRow,
  attemptHash: string | null = null,
): Promise<string> {
  if (participant.kind === "benchmark")
    throw new CompetitionError("conflict", "A benchmark needs no link.");
  const token = newToken();
  const tokenHash = sha256(token);
  await updateParticipant(tx, participant, { tokenHash, attemptHash, rejoinUntil: null });
  return token;
}

export function lessonsOf({ lessons }: Pick<ParticipantRow, "lessons">): string[] {
  return JSON.parse(lessons) as string[];
}

export function mayRejoin({ rejoinUntil }: ParticipantRow): boolean {
  return rejoinUntil !== null && Date.now() < Date.parse(rejoinUntil);
}

/** For a while, the first to join under this name gets the entry. */
export function allowRejoin(tx: Transaction, participant: ParticipantRow): Promise<void> {
  if (participant.kind === "benchmark")
    throw new CompetitionError("conflict", "Nobody plays a benchmark.");
  const until = new Date(Date.now() + COMPETITION_LIMITS.rejoinMinutes * 60_000);
  return updateParticipant(tx, participant, { rejoinUntil: until.toISOString() });
}

export async function renameParticipant(
  tx: Transaction,
  participant: ParticipantRow,
  name: string,
): Promise<void> {
  if (nameKey(name) !== participant.nameKey) await checkNameIsFree(tx, name);
  await updateParticipant(tx, participant, { name, nameKey: nameKey(name) });
}

/** Their games stay, as they are part of others' results. */
export async function removeParticipant(tx: Transaction, { id }: ParticipantRow): Promise<void> {
  await tx.db.deleteFrom("drafts").where("participantId", "=", id).execute();
  await updateParticipant(tx, { id }, { name: NAME_OF_REMOVED, nameKey: null, tokenHash: null });
}

export async function updateParticipant(
  tx: Transaction,
  { id }: Pick<ParticipantRow, "id">,
  change: Updateable<Tables["participants"]>,
): Promise<void> {
  await tx.db.updateTable("participants").set(change).where("id", "=", id).execute();
}

async function checkNameIsFree(tx: Transaction, name: string): Promise<void> {
  if (!(await findParticipant(tx, "nameKey", nameKey(name)))) return;
  throw new CompetitionError("conflict", `The name ${quote(name)} is taken. Choose another.`);
}
