/** The bots that have been submitted. Every version is kept. */
import type { PortableBot } from "../../../arena/job.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { SubmittedBot } from "../../../protocol/competition/participant.ts";
import { CompetitionError } from "../competition-error.ts";
import { noProgress, type StoredCompetition } from "./competitions.ts";
import { type ParticipantRow, updateParticipant } from "./participants.ts";
import type { SqlDatabase } from "./tables.ts";

/** One version of a participant's bot. */
export type BotVersionRef = Pick<ParticipantRow, "id" | "version">;

/** What a bot's file is called in its faults. */
export const BOT_FILE = "bot.ts";

export async function submittedBot(
  database: SqlDatabase,
  { id, version }: BotVersionRef,
): Promise<SubmittedBot> {
  const row = await database
    .selectFrom("versions")
    .select("source")
    .where("participantId", "=", id)
    .where("version", "=", version)
    .executeTakeFirst();
  return { source: row ? (JSON.parse(row.source) as string) : "", version };
}

/** Each file has a folder of its own, so that an error in loading points to one bot. */
export async function playableBot(
  database: SqlDatabase,
  entry: BotVersionRef & Partial<Pick<ParticipantRow, "kind">>,
): Promise<PortableBot> {
  const { source } = await submittedBot(database, entry);
  if (entry.kind === "benchmark") return { kind: "built-in", name: source };
  return { kind: "sandboxed", file: `${entry.id}/${BOT_FILE}`, source };
}

/** @returns Its number. The same source again stays the same version, with its rating. */
export async function addVersion(
  database: SqlDatabase,
  participant: ParticipantRow,
  source: string,
): Promise<number> {
  const newest = await submittedBot(database, participant);
  await updateParticipant(database, participant, { refusal: null });
  if (newest.version > 0 && newest.source === source) return newest.version;
  if (newest.version >= COMPETITION_LIMITS.versions) {
    throw new CompetitionError(
      "forbidden",
      `A participant may submit ${COMPETITION_LIMITS.versions} versions.`,
    );
  }
  const version = newest.version + 1;
  const date = new Date().toISOString();
  await database
    .insertInto("versions")
    .values({ participantId: participant.id, version, date, source: JSON.stringify(source) })
    .execute();
  await updateParticipant(database, participant, { version, ...noProgress() });
  return version;
}

/** @throws An `CompetitionError` that says why, if participants can't submit now. */
export function checkSubmissionsOpen({
  hasFinal,
  plannedFinal,
  settings,
}: StoredCompetition): void {
  const refuse = (why: string): never => {
    throw new CompetitionError("forbidden", `${why}, so no bot is accepted.`);
  };
  if (hasFinal) refuse("The final has begun");
  if (plannedFinal) refuse("The final is about to begin");
  if (settings.isFrozen) refuse("The organiser has frozen submissions");
  if (settings.deadline !== null && Date.now() > Date.parse(settings.deadline)) {
    refuse("The deadline has passed");
  }
}
