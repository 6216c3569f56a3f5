import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../util/decode-text.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { refusalTo } from "./system-errors.ts";

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/**
 * Reads a user's file, in any encoding that `decodeText` knows. A pipe will do.
 * @param noun What the file should be, such as "replay".
 * @throws An `InputError` that names the file and the cause.
 */
export async function readTextFile(path: string, maxBytes: number, noun: string): Promise<string> {
  const refuse = refusalTo(`read the ${noun}`, path);
  // `end` is inclusive, so this stops at the first byte too many, even in an endless pipe.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch(refuse);
  if (bytes.length > maxBytes) refuse(`it is larger than ${formatBytes(maxBytes)}`);
  return decodeText(bytes);
}

/** Reads a file with `readTextFile`, and names it in any error that `parse` throws. */
export async function readFileAs<Content>(
  path: string,
  maxBytes: number,
  noun: string,
  parse: (text: string) => Content,
): Promise<Content> {
  const text = await readTextFile(path, maxBytes, noun);
  try {
    return parse(text);
  } catch (error) {
    throw new InputError(`Can't use the ${noun} ${JSON.stringify(path)}. ${messageOf(error)}`);
  }
}

export function formatBytes(bytes: number): string {
  if (bytes % MEGABYTE === 0) return `${bytes / MEGABYTE} MB`;
  return bytes % KILOBYTE === 0 ? `${bytes / KILOBYTE} kB` : `${bytes} bytes`;
}
