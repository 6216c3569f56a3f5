import { decodeText } from "../../../util/decode-text.ts";
import { InputError } from "../../../util/errors.ts";

const MEGABYTE = 1024 * 1024;

/** @throws An `InputError`, before anything is read, if the file is too large. */
export async function readChosenFile(file: File, maxBytes: number, noun: string): Promise<string> {
  if (file.size > maxBytes) {
    const limit = maxBytes < MEGABYTE ? `${maxBytes / 1024} kB` : `${maxBytes / MEGABYTE} MB`;
    throw new InputError(`${file.name} is too large: ${noun} is at most ${limit}.`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may still be reading it when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
