import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/scratch-folder.ts";

/** Reads a folder of `test/fixtures`. */
export function fixturesIn(name) {
  const folder = join(import.meta.dirname, "..", "fixtures", name);
  const textOf = (path) => readFileSync(join(folder, path), "utf8");
  return {
    folder,
    textOf,
    jsonOf: (path) => JSON.parse(textOf(path)),
    /** For what is written to when it is opened. */
    copyOf(path) {
      const copy = scratchFolder();
      cpSync(join(folder, path), copy, { recursive: true });
      return copy;
    },
  };
}

export const { folder: RELEASE, textOf, jsonOf, copyOf } = fixturesIn("release-1");
