/** Writes that are on the disk when they return, and so outlast a crash or a power cut. */
import { rmSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import pRetry from "p-retry";
import { draftPathFor } from "./draft-files.ts";
import { beforeEnding } from "./ending.ts";
import { codeOf, HELD_FILE_CODES } from "./system-errors.ts";

/** What a system says if it can't flush a folder, as on Windows and some network drives. */
const CANNOT_FLUSH_FOLDERS = ["EPERM", "EISDIR", "EINVAL", "ENOTSUP"];
/** A virus scanner lets go of a file within moments. A spreadsheet does not, so the wait is short. */
const WHILE_HELD = { retries: 7, minTimeout: 20, maxTimeout: 1000 };

/**
 * The file is always either the old one or the whole new one. (`write-file-atomic` does not check
 * how much was written, so on a disk that fills up it puts a cut-off file in place.)
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = draftPathFor(path);
  const removeDraft = (): void => {
    try {
      rmSync(draft, { force: true });
    } catch {
      // This must not hide why the write failed, and `removeLeftDrafts` takes it later.
    }
  };
  const callOff = beforeEnding(removeDraft);
  try {
    await writeAndFlush(draft, "wx", text);
    await renameOver(draft, path);
  } catch (error) {
    removeDraft();
    throw error;
  } finally {
    callOff();
  }
  await flushFolder(dirname(path));
}

/** Makes the file if there is none. After a crash, only the start of the text may be there. */
export async function appendToFile(path: string, text: string): Promise<void> {
  await writeAndFlush(path, "a", text);
  await flushFolder(dirname(path));
}

/** `graceful-fs` tries again only while the target is missing, so it never helps to replace one. */
function renameOver(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    ...WHILE_HELD,
    shouldRetry: ({ error }) => HELD_FILE_CODES.includes(codeOf(error) ?? ""),
  });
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
