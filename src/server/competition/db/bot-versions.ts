/** The bots that have been submitted. Every version is kept. */
import type { PortableBot } from "../../../arena/job.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { SubmittedBot } from "../../../protocol/competition/participant.ts";
import { CompetitionError } from "../competition-error.ts";
import { noProgress, type Transaction } from "./competitions.ts";
import { type ParticipantRow, updateParticipant } from "./participants.ts";

/** One version of a participant's bot. */
export type BotVersionRef = Pick<ParticipantRow, "id" | "version">;

/** What a bot's file is called in its faults. */
export const BOT_FILE = "bot.ts";

export async function submittedBot(
  tx: Transaction,
  { id, version }: BotVersionRef,
): Promise<SubmittedBot> {
  const row = await tx.db
    .selectFrom("versions")
    .select("source")
    .where("participantId", "=", id)
    .where("version", "=", version)
    .executeTakeFirst();
  return { source: row ? (JSON.parse(row.source) as string) : "", version };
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
      const { source } = await submittedBot(tx, { id, version });
      if (kind === "benchmark") return { id, version, bot: { kind: "built-in", name: source } };
      return { id, version, bot: { kind: "sandboxed", file: `${id}/${BOT_FILE}`, source } };
    }),
  );
}

/** @returns Its number. The same source again stays the same version, with its rating. */
export async function addVersion(
  tx: Transaction,
  participant: ParticipantRow,
  source: string,
): Promise<number> {
  const newest = await submittedBot(tx, participant);
  await updateParticipant(tx, participant, { refusal: null });
  if (newest.version > 0 && newest.source === source) return newest.version;
  if (newest.version >= COMPETITION_LIMITS.versions) {
    throw new CompetitionError(
      "forbidden",
      `A participant may submit ${COMPETITION_LIMITS.versions} versions.`,
    );
  }
  const version = newest.version + 1;
  const date = new Date().toISOString();
  await tx.db
    .insertInto("versions")
    .values({ participantId: participant.id, version, date, source: JSON.stringify(source) })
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
