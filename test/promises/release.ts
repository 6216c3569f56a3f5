import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/scratch-folder.ts";

export const RELEASE = join(import.meta.dirname, "..", "fixtures", "release-1");

export const textOf = (name) => readFileSync(join(RELEASE, name), "utf8");
export const jsonOf = (name) => JSON.parse(textOf(name));

/** For what is written to when it is opened. */
export function copyOf(name) {
  const folder = scratchFolder();
  cpSync(join(RELEASE, name), folder, { recursive: true });
  return folder;
}
