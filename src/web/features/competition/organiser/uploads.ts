/** Bot files go to the host one at a time, and each has its own outcome. */
import { type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { nameKey } from "../../../../protocol/names.ts";
import type { OrganiserOverview } from "../../../../protocol/competition/organiser.ts";
import { languageOf, SOURCE_EXTENSION } from "../../../../sandbox/languages.ts";
import { LIMITS } from "../../../../sandbox/limits.ts";
import { linesOf } from "../../../../util/text.ts";
import { readChosenFile } from "../../../lib/browser/files.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { loadFailureOf } from "../shared/host-api.ts";
import { read, sendChange } from "./organiser-api.ts";

interface UploadOutcome {
  text: string;
  hasFailed?: true;
  /** The file is held back until the organiser calls this. */
  replace?: () => void;
}

interface Upload {
  file: File;
  outcome: Signal<UploadOutcome>;
}

const WAITING = { text: "Waiting…" };

/** Of the latest batch. */
export const uploads = signal<readonly Upload[]>([]);

const inOrder = pLimit(1);

export function upload(file: File): void {
  const row = { file, outcome: signal(WAITING) };
  uploads.value = [...(inOrder.activeCount + inOrder.pendingCount === 0 ? [] : uploads.value), row];
  enqueue(row, false);
}

function enqueue(row: Upload, mayReplace: boolean): void {
  row.outcome.value = WAITING;
  void inOrder(async () => (row.outcome.value = await send(row, mayReplace).catch(failureOf)));
}

async function send(row: Upload, mayReplace: boolean): Promise<UploadOutcome> {
  const source = linesOf(await readChosenFile(row.file, LIMITS.sourceBytes, "a bot")).join("\n");
  const name = row.file.name.replace(SOURCE_EXTENSION, "");
  const { participants } = await read<OrganiserOverview>("/overview");
  const person = participants.find(
    (one) => one.kind === "person" && nameKey(one.name) === nameKey(name),
  );
  if (person && !mayReplace) {
    const effect = person.version > 0 ? `replace their version ${person.version}` : "play for them";
    const text = `Not sent yet. ${person.name} has joined, and this file would ${effect}.`;
    return { text, replace: () => enqueue(row, true) };
  }
  const body = { name, source, language: languageOf(row.file.name) };
  const { version } = await sendChange<{ version: number }>("POST", "/bots", body);
  return { text: `In, as version ${version}.` };
}

/** The host's own sentence calls every file bot.ts or bot.py. */
function failureOf(error: unknown): UploadOutcome {
  const failure = loadFailureOf(error);
  if (!failure) return { text: describeRequestError(error), hasFailed: true };
  const place = failure.line === null ? "" : `, at line ${failure.line}`;
  return { text: `It does not load${place}. ${failure.message}`, hasFailed: true };
}
