import { InputError } from "./errors.ts";
import { check, isRecord, wholeNumber } from "./schema.ts";

/** Refuses data that is not of this format, or is of a version newer than we can read. */
export function checkFormat(data: unknown, format: string, newest: number, noun: string): void {
  if (!isRecord(data) || data.format !== format) {
    throw new InputError(`This is not a Snakeyard ${noun}: its "format" is not "${format}".`);
  }
  checkVersion(data.version, newest, noun);
}

export function checkVersion(version: unknown, newest: number, noun: string): void {
  if (typeof version === "number" && version > newest) {
    throw new InputError(
      `This ${noun} is of version ${version}, and this Snakeyard reads up to version ${newest}. Update Snakeyard to open it.`,
    );
  }
  check(wholeNumber(1, newest), version, `The ${noun}'s version`);
}
