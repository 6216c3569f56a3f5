/** What bots and twists have in common in a data export. */
import * as v from "valibot";
import { isoDateSchema } from "../../../replays/read-replay.ts";
import { LANGUAGES } from "../../../sandbox/languages.ts";
import { fields, list, oneOf, text } from "../../../util/schema.ts";
import type { CodeStore } from "../../lib/db/code-store.ts";
import type { CodeVersion, OwnCode } from "../../lib/db/database.ts";

/** Longer than the sandbox takes, since a draft that is too long to run is still somebody's work. */
const source = text(4 * 1024 * 1024);
const id = text(100);

export const MAX_ITEMS = 100_000;

export const datedEntries = { id, date: isoDateSchema };

export const codeEntries = {
  ...datedEntries,
  name: text(100),
  source,
  language: v.optional(oneOf(LANGUAGES)),
  lesson: v.optional(id),
  versions: list(fields({ ...datedEntries, source }), 0, MAX_ITEMS),
};

export type ExportedCode = Omit<OwnCode, "writer"> & { versions: CodeVersion[] };

export function exportCode(store: CodeStore, item: OwnCode): ExportedCode {
  const { id, name, date, source, language, lesson } = item;
  const versions = store.versionsOf(item).map(({ id, date, source }) => ({ id, date, source }));
  return { id, name, date, source, language, lesson, versions };
}

/** @param known It is here already. It keeps its text, and gains the other as a version. */
export function importCode(
  store: CodeStore,
  { versions, ...given }: ExportedCode,
  known: OwnCode | undefined,
): void {
  const item = known ?? store.add(given);
  for (const version of versions) store.adoptVersion(item, version);
  if (item.source !== given.source) store.keepVersion({ ...item, source: given.source });
}
