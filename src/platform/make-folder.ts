import { mkdir, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf } from "./system-errors.ts";

/**
 * Makes a folder and those above it, unless they are there. Node's `recursive` option would report
 * a read-only or a full disk as ENOENT.
 */
export async function makeFolder(path: string): Promise<void> {
  try {
    await makeOne(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(path) === path) throw error;
    await makeFolder(dirname(path));
    await makeOne(path);
  }
}

/** Removes whatever is at the path first. The retries outlast a virus scanner's hold on a file. */
export async function makeEmptyFolder(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(path);
}

async function makeOne(path: string): Promise<void> {
  try {
    await mkdir(path);
  } catch (error) {
    // For one that exists, systems differ: Windows says EPERM of a drive's root.
    const found = await stat(path).catch(() => null);
    if (!found?.isDirectory()) throw error;
  }
}
