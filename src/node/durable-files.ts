/** Writes that are on the disk when they return, and so outlast a crash or a power cut. */
import { randomUUID } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf } from "./system-errors.ts";

/** What a system says if it can't flush a folder, as on Windows and some network drives. */
const CANNOT_FLUSH_FOLDERS = ["EPERM", "EISDIR", "EINVAL", "ENOTSUP"];

/**
 * The file is always either the old one or the whole new one. (`write-file-atomic` does not check
 * how much was written, so on a disk that fills up it puts a cut-off file in place.)
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeAndFlush(draft, "wx", text);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await flushFolder(dirname(path));
}

/** Makes the file if there is none. After a crash, only the start of the text may be there. */
export async function appendToFile(path: string, text: string): Promise<void> {
  await writeAndFlush(path, "a", text);
  await flushFolder(dirname(path));
}

async function writeAndFlush(path: string, flags: string, text: string): Promise<void> {
  const file = await open(path, flags);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A file's name is stored in its folder, and is not flushed with its content. */
async function flushFolder(path: string): Promise<void> {
  try {
    const folder = await open(path, "r");
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_FLUSH_FOLDERS.includes(codeOf(error) ?? "")) throw error;
  }
}
