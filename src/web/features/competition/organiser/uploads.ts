/** Bot files go to the host one at a time, and each has its own outcome. */
import { signal } from "@preact/signals";
import pLimit from "p-limit";
import { nameKey } from "../../../../protocol/competition/names.ts";
import type { OrganiserOverview } from "../../../../protocol/competition/organiser.ts";
import type { LoadFailure } from "../../../../protocol/competition/participant.ts";
import { LIMITS } from "../../../../sandbox/limits.ts";
import { linesOf } from "../../../../util/text.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { readChosenFile } from "../../../lib/browser/files.ts";
import { describeRequestError } from "../shared/host-api.ts";
import { read, sendChange } from "./organiser-api.ts";

interface Upload {
  file: string;
  outcome: string;
  hasFailed?: true;
  /** It is held back until the organiser calls this. */
  replace?: () => void;
}

/** Of the latest batch. */
export const uploads = signal<readonly Upload[]>([]);

const DOES_NOT_LOAD = 422;

const inOrder = pLimit(1);

export function upload(file: File): void {
  const row = { file: file.name, outcome: "Waiting…" };
  uploads.value = [...(inOrder.activeCount + inOrder.pendingCount === 0 ? [] : uploads.value), row];
  enqueue(file, row, false);
}

function enqueue(file: File, row: Upload, mayReplace: boolean): void {
  const change = (from: Upload, to: Upload): void => {
    uploads.value = uploads.value.map((other) => (other === from ? to : other));
  };
  void inOrder(async () => {
    const { isHeld, ...sent } = await send(file, mayReplace);
    const replace = (): void => {
      change(done, row);
      enqueue(file, row, true);
    };
    const done: Upload = { file: file.name, ...sent, ...(isHeld && { replace }) };
    change(row, done);
  });
}

async function send(
  file: File,
  mayReplace: boolean,
): Promise<Pick<Upload, "outcome" | "hasFailed"> & { isHeld?: true }> {
  try {
    const source = linesOf(await readChosenFile(file, LIMITS.sourceBytes, "a bot")).join("\n");
    const name = file.name.replace(/\.[cm]?[jt]s$/i, "");
    const { participants } = await read<OrganiserOverview>("/overview");
    const person = participants.find(
      (one) => one.kind === "person" && nameKey(one.name) === nameKey(name),
    );
    if (person && !mayReplace) {
      const effect =
        person.version > 0 ? `replace their version ${person.version}` : "play for them";
      return {
        outcome: `Not sent yet. ${person.name} has joined, and this file would ${effect}.`,
        isHeld: true,
      };
    }
    const { version } = await sendChange<{ version: number }>("POST", "/bots", { name, source });
    return { outcome: `In, as version ${version}.` };
  } catch (error) {
    return { outcome: reasonOf(error), hasFailed: true };
  }
}

/** The host's own sentence calls every file bot.ts. */
function reasonOf(error: unknown): string {
  if (!(error instanceof RequestRefusedError) || error.status !== DOES_NOT_LOAD)
    return describeRequestError(error);
  const { line, message } = error.body as LoadFailure;
  return `It does not load${line === null ? "" : `, at line ${line}`}. ${message}`;
}
