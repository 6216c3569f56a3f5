/** The twists' part of a data export. */
import { InputError } from "../../../util/errors.ts";
import { check, fields } from "../../../util/schema.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import { ownTwists, twistCode, twistStore } from "../../lib/db/own-twists.ts";
import { codeEntries, exportCode, type ExportedCode, importCode } from "./code-backup.ts";

const twistSchema = fields(codeEntries);

export function exportTwists(): ExportedCode[] {
  return ownTwists.peek().map((twist) => exportCode(twistCode, twist));
}

export async function importTwist(data: unknown): Promise<"added" | "known"> {
  const twist = check(twistSchema, data, "twist");
  await twistStore.read();
  const own = ownTwists.peek();
  // One that came by a link or a file has another id here.
  const known =
    own.find(({ id }) => id === twist.id) ??
    own.find(
      (one) =>
        one.name === twist.name &&
        one.source === twist.source &&
        one.lesson === twist.lesson &&
        languageOfOwn(one) === languageOfOwn(twist),
    );
  importCode(twistCode, twist, known);
  if (!(await twistStore.isAllStored())) throw new InputError("This browser could not store it.");
  return known ? "known" : "added";
}
