/** The bots that have been submitted. Every version is kept. */
import type { PortableBot } from "../../../arena/job.ts";
import { type BotCode, botFileOf, isSameCode } from "../../../protocol/competition/bot-code.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { SubmittedBot } from "../../../protocol/competition/participant.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { CompetitionError } from "../competition-error.ts";
import { noProgress, type Transaction } from "./competitions.ts";
import { type ParticipantRow, updateParticipant } from "./participants.ts";

/** One version of a participant's bot. */
export type BotVersionRef = Pick<ParticipantRow, "id" | "version">;

export async function submittedBot(
  tx: Transaction,
  { id, version }: BotVersionRef,
): Promise<SubmittedBot> {
  const row = await tx.db
    .selectFrom("versions")
    .select(["source", "language"])
    .where("participantId", "=", id)
    .where("version", "=", version)
    .executeTakeFirst();
  if (!row) return { source: "", language: "typescript", version };
  return { source: JSON.parse(row.source) as string, language: row.language, version };
}

/** That of each participant's newest version, by their id. A benchmark has none. */
export async function newestLanguages(tx: Transaction): Promise<Map<number, Language>> {
  const rows = await tx.db
    .selectFrom("participants")
    .innerJoin("versions", (join) =>
      join.onRef("participantId", "=", "id").onRef("versions.version", "=", "participants.version"),
    )
    .select(["id", "language"])
    .where("eventId", "=", tx.competition.id)
    .where("kind", "!=", "benchmark")
    .execute();
  return new Map(rows.map(({ id, language }) => [id, language]));
}

export interface Competitor extends BotVersionRef {
  readonly bot: PortableBot;
}

/** Each file has a folder of its own, so that an error in loading points to one bot. */
export function competitorsOf(
  tx: Transaction,
  entries: readonly (BotVersionRef & Partial<Pick<ParticipantRow, "kind">>)[],
): Promise<Competitor[]> {
  return Promise.all(
    entries.map(async ({ id, version, kind }): Promise<Competitor> => {
      const code = await submittedBot(tx, { id, version });
      const { source } = code;
      if (kind === "benchmark") return { id, version, bot: { kind: "built-in", name: source } };
      return { id, version, bot: { kind: "sandboxed", file: `${id}/${botFileOf(code)}`, source } };
    }),
  );
}

/** @returns Its number. The same code again stays the same version, with its rating. */
export async function addVersion(
  tx: Transaction,
  participant: ParticipantRow,
  code: BotCode,
): Promise<number> {
  const newest = await submittedBot(tx, participant);
  await updateParticipant(tx, participant, { refusal: null });
  if (newest.version > 0 && isSameCode(newest, code)) return newest.version;
  if (newest.version >= COMPETITION_LIMITS.versions) {
    throw new CompetitionError(
      "forbidden",
      `A participant may submit ${COMPETITION_LIMITS.versions} versions.`,
    );
  }
  const version = newest.version + 1;
  const date = new Date().toISOString();
  const source = JSON.stringify(code.source);
  await tx.db
    .insertInto("versions")
    .values({ participantId: participant.id, version, date, source, language: code.language })
    .execute();
  await updateParticipant(tx, participant, { version, ...noProgress() });
  return version;
}

/** @throws A `CompetitionError` that says why, if participants can't submit now. */
export function checkSubmissionsOpen({ competition }: Transaction): void {
  const { hasFinal, plannedFinal, settings } = competition;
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
