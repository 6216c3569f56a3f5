/** What participants have in the Workshop. */
import { setTimeout as sleep } from "node:timers/promises";
import { formatBytes } from "../../../platform/read-file.ts";
import type { DraftChanges, WorkshopDraft } from "../../../protocol/competition/drafts.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import { CompetitionError } from "../competition-error.ts";
import type { Transaction } from "./competitions.ts";
import type { CompetitionStore } from "./store.ts";

const BATCH_MS = 500;
/** What a row costs beside its item, so that the limit bounds their number too. */
const ROW_BYTES = 1024;

export async function draftsOf(tx: Transaction, participantId: number): Promise<WorkshopDraft[]> {
  const rows = await tx.db
    .selectFrom("drafts")
    .select(["store", "item"])
    .where("participantId", "=", participantId)
    .orderBy("date")
    .execute();
  return rows.map(({ store, item }) => ({
    store,
    item: JSON.parse(item) as WorkshopDraft["item"],
  }));
}

/** Group commit: a whole class types at once, and every transaction waits for the disk. */
export class DraftWriter {
  private readonly store: CompetitionStore;
  private batch: { saves: [number, DraftChanges][]; done: Promise<boolean[]> } | null = null;

  constructor(store: CompetitionStore) {
    this.store = store;
  }

  /** When it resolves, the changes are on the disk. */
  async save(participantId: number, changes: DraftChanges): Promise<void> {
    const { saves, done } = (this.batch ??= { saves: [], done: this.writeSoon() });
    const index = saves.push([participantId, changes]) - 1;
    if ((await done)[index]) return;
    const limit = formatBytes(COMPETITION_LIMITS.draftBytes);
    throw new CompetitionError(
      "too-large",
      `The host keeps ${limit} of bots and tests for each participant.`,
    );
  }

  private async writeSoon(): Promise<boolean[]> {
    await sleep(BATCH_MS);
    const saves = this.batch?.saves ?? [];
    this.batch = null;
    return this.store.writeSilently(async (tx) => {
      const outcomes = [];
      for (const save of saves) outcomes.push(await applyChanges(tx, ...save));
      return outcomes;
    });
  }
}

/** False, with nothing changed, if they would not fit even without any version. */
async function applyChanges(
  tx: Transaction,
  participantId: number,
  { put, remove }: DraftChanges,
): Promise<boolean> {
  const keyOf = ({ store, id }: DraftChanges["remove"][number]): string => `${store} ${id}`;
  const stored = await tx.db
    .selectFrom("drafts")
    .select(["store", "id", "date", "bytes"])
    .where("participantId", "=", participantId)
    .execute();
  const added = put.map(({ store, item }) => {
    const json = JSON.stringify(item);
    const bytes = Buffer.byteLength(json) + ROW_BYTES;
    return { participantId, store, id: item.id, date: item.date, bytes, item: json };
  });
  const kept = new Map([...stored, ...added].map((row) => [keyOf(row), row]));
  for (const row of remove) kept.delete(keyOf(row));

  const rows = [...kept.values()].sort((a, b) => a.date.localeCompare(b.date));
  let excess = rows.reduce((sum, { bytes }) => sum + bytes, -COMPETITION_LIMITS.draftBytes);
  const dropped = [...remove];
  for (const row of rows.filter(({ store }) => store === "botVersions")) {
    if (excess <= 0) break;
    dropped.push(row);
    excess -= row.bytes;
  }
  if (excess > 0) return false;

  for (const row of added) await tx.db.replaceInto("drafts").values(row).execute();
  for (const { store, id } of dropped) {
    await tx.db
      .deleteFrom("drafts")
      .where((is) => is.and({ participantId, store, id }))
      .execute();
  }
  return true;
}
