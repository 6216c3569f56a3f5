/** Looks for installed programs. */
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} program */
export function placesOnPath(program) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
}

/** @param {string} path */
export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    // A folder on the PATH that we may not enter holds nothing that we could run.
    return false;
  }
}
