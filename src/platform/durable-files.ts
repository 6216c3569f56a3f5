/** Writes that are on the disk when they return, and so outlast a crash or a power cut. */
import { rmSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import pRetry from "p-retry";
import { addExitHook } from "./exit-hook.ts";
import { codeOf, FILE_IN_USE_CODES } from "./system-errors.ts";
import { tempPathFor } from "./temp-files.ts";

/** What a system says if it can't flush a folder, as on Windows and some network drives. */
const CANNOT_FLUSH_FOLDERS = ["EPERM", "EISDIR", "EINVAL", "ENOTSUP"];
/** A virus scanner releases a file within moments. A spreadsheet does not, so the wait is short. */
const RETRY_WHILE_IN_USE = { retries: 7, minTimeout: 20, maxTimeout: 1000 };

/**
 * The file is always either the old one or the whole new one. (`write-file-atomic` does not check
 * how much was written, so on a disk that fills up it puts a cut-off file in place.)
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const temp = tempPathFor(path);
  const removeTempFile = (): void => {
    try {
      rmSync(temp, { force: true });
    } catch {
      // This must not hide why the write failed, and `removeStaleTempFiles` takes it later.
    }
  };
  const removeExitHook = addExitHook(removeTempFile);
  try {
    await writeAndFlush(temp, text);
    await renameOver(temp, path);
  } catch (error) {
    removeTempFile();
    throw error;
  } finally {
    removeExitHook();
  }
  await flushFolder(dirname(path));
}

/** `graceful-fs` tries again only while the target is missing, so it never helps to replace one. */
function renameOver(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    ...RETRY_WHILE_IN_USE,
    shouldRetry: ({ error }) => FILE_IN_USE_CODES.includes(codeOf(error) ?? ""),
  });
}

async function writeAndFlush(path: string, text: string): Promise<void> {
  const file = await open(path, "wx");
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A file's name is stored in its folder, and is not flushed with its content. */
export async function flushFolder(path: string): Promise<void> {
  try {
    const folder = await open(path, "r");
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_FLUSH_FOLDERS.includes(codeOf(error) ?? "")) throw error;
  }
}
