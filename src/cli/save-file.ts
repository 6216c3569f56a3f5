import { lstat, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { replaceFile } from "../platform/durable-files.ts";
import { makeFolder } from "../platform/make-folder.ts";
import { codeOf, refusalTo } from "../platform/system-errors.ts";

/**
 * Writes a file whole or not at all.
 * @param noun What it is, such as "replay".
 * @throws An `InputError` that names the file and the cause.
 */
export async function saveFile(path: string, text: string, noun: string): Promise<void> {
  try {
    await makeFolder(dirname(path));
    const existing = await lstat(path).catch(() => null);
    // Only an ordinary file may be replaced: a link, a pipe or a device is written to.
    if (existing && !existing.isFile()) await writeFile(path, text);
    else await replaceFile(path, text);
  } catch (error) {
    refusalTo(`write the ${noun}`, path)(error);
  }
}

/** Like `saveFile`, but it refuses to replace a file. */
export async function saveNewFile(path: string, text: string, noun: string): Promise<void> {
  const refuse = refusalTo(`write the ${noun}`, path);
  await makeFolder(dirname(path)).catch(refuse);
  await writeFile(path, text, { flag: "wx" }).catch(async (error: unknown) => {
    if (codeOf(error) === "EEXIST") refuse("it exists already");
    // An empty file would stand in the way of the next try.
    if (codeOf(error) === "ENOSPC") await rm(path, { force: true });
    refuse(error);
  });
}
