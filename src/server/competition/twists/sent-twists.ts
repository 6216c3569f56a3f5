/** Reads the twists in a request. Of a file, only its name and its source are believed. */
import * as v from "valibot";
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import { checkTwistId } from "../../../game/twists/resolve-twists.ts";
import { checkLine } from "../../../game/twists/twist-info.ts";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import { SOURCE_EXTENSION } from "../../../sandbox/languages.ts";
import { check, fields, isRecord, list, predicateSchema, text } from "../../../util/schema.ts";
import { linesOf } from "../../../util/text.ts";
import { hashOf } from "./listed-twists.ts";
import type { TwistChecker } from "./twist-checker.ts";

const sentSchema = list(v.unknown(), 0, TWIST_LIMITS.twists);

const fileSchema = fields({
  file: predicateSchema<string>(
    "a file's name that ends in .ts, .js or .py",
    (value) => typeof value === "string" && SOURCE_EXTENSION.test(value),
  ),
  source: text(TWIST_LIMITS.sourceCharacters),
});

/**
 * @param present The event's own, which may be sent back as the live state lists them.
 * @throws An `InputError` that names the faulty twist.
 */
export async function readSentTwists(
  sent: unknown,
  present: readonly StoredTwist[],
  checker: Pick<TwistChecker, "infoOf">,
): Promise<StoredTwist[]> {
  const read = async (twist: unknown, index: number): Promise<StoredTwist> => {
    if (!isRecord(twist)) return checkTwistId(twist);
    const known = present.find((one) => hashOf(one) === twist.hash);
    if (known) return known;
    const field = `settings.twists[${index}]`;
    const given = check(fileSchema, twist, field);
    // As `--twist` reads a file, so that the export plays the very same twist.
    const file = {
      file: checkLine(given.file, TWIST_LIMITS.fileCharacters, `${field}.file`),
      source: linesOf(given.source).join("\n"),
    };
    return { ...file, ...(await checker.infoOf(file, index)) };
  };
  const twists: StoredTwist[] = [];
  for (const [index, twist] of check(sentSchema, sent, "settings.twists").entries()) {
    twists.push(await read(twist, index));
  }
  return twists;
}
