/** Bot files go to the host one at a time, and each has its own outcome. */
import { signal } from "@preact/signals";
import { linesOf } from "../../../../engine/text.ts";
import type { LoadFailure } from "../../../../protocol/event/participant.ts";
import { LIMITS } from "../../../../sandbox/limits.ts";
import { Refusal, troubleOf } from "../../../event/api.ts";
import { readTextFile } from "../../../sharing/files.ts";
import { order } from "./office.ts";

interface Upload {
  file: string;
  outcome: string;
  hasFailed?: true;
}

/** Of the latest batch. */
export const uploads = signal<readonly Upload[]>([]);

const DOES_NOT_LOAD = 422;

let queue = Promise.resolve();
let waiting = 0;

export function upload(file: File): void {
  const earlier = waiting++ === 0 ? [] : uploads.value;
  uploads.value = [...earlier, { file: file.name, outcome: "Waiting…" }];
  queue = queue.then(async () => {
    const sent = await send(file);
    uploads.value = uploads.value.map((other, index) => (index === earlier.length ? sent : other));
    waiting--;
  });
}

async function send(file: File): Promise<Upload> {
  try {
    const source = linesOf(await readTextFile(file, LIMITS.sourceBytes, "a bot")).join("\n");
    const name = file.name.replace(/\.[cm]?[jt]s$/i, "");
    const { version } = await order<{ version: number }>("POST", "/bots", { name, source });
    return { file: file.name, outcome: `In, as version ${version}.` };
  } catch (error) {
    return { file: file.name, outcome: reasonOf(error), hasFailed: true };
  }
}

/** The host's own sentence calls every file bot.ts. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Refusal) || error.status !== DOES_NOT_LOAD) return troubleOf(error);
  const { line, message } = error.body as LoadFailure;
  return `It does not load${line === null ? "" : `, at line ${line}`}. ${message}`;
}
