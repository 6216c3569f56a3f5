/** A mix as an address: `#/play/classic?twists=walls,warp`, with any files packed into `&files=`. */
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import { checkTwistId } from "../../../game/twists/resolve-twists.ts";
import { checkLine } from "../../../game/twists/twist-info.ts";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import type { TwistId } from "../../../twist-api/built-in-ids.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { check, fields, list, text } from "../../../util/schema.ts";
import type { TwistSource } from "../db/own-twists.ts";
import { pack, unpack } from "../sharing/link-compression.ts";

const filesSchema = list(
  fields({ file: text(TWIST_LIMITS.fileCharacters), source: text(TWIST_LIMITS.sourceCharacters) }),
  1,
  TWIST_LIMITS.twists,
);

/**
 * The hash of a start screen with these twists. A file needs only its name and its source.
 * @param starts Whether the link goes on into the game.
 * @throws An `InputError` if they are too large for a link.
 */
export async function twistLink(
  modeId: string,
  twists: readonly (StoredTwist | TwistSource)[],
  { starts = false } = {},
): Promise<string> {
  const ids = twists.filter((twist) => typeof twist === "string");
  const files = twists.flatMap((twist) =>
    typeof twist === "object" && "source" in twist
      ? [{ file: twist.file, source: twist.source }]
      : [],
  );
  const packed = files.length > 0 ? `&files=${await pack(JSON.stringify(files))}` : "";
  return `#/play/${modeId}?twists=${ids.join()}${starts ? "&start" : ""}${packed}`;
}

/**
 * What a link holds. None of its code has been run.
 * @throws An `InputError` that says what is wrong with it.
 */
export async function readTwistLink(
  query: URLSearchParams,
): Promise<{ ids: TwistId[]; files: TwistSource[] }> {
  // Mail and chat programs take the sentence's last mark for part of a link.
  const names = (query.get("twists") ?? "").toLowerCase().split(/[\s.,;:!)>]+/);
  const ids = [...new Set(names.filter(Boolean).map(checkTwistId))];
  const packed = query.get("files");
  return { ids, files: packed === null ? [] : filesIn(await unpack(packed)) };
}

function filesIn(json: string): TwistSource[] {
  try {
    return check(filesSchema, JSON.parse(json), "files").map(({ file, source }) => ({
      file: checkLine(file, TWIST_LIMITS.fileCharacters, "file"),
      source,
    }));
  } catch (error) {
    const reason = error instanceof InputError ? ` ${messageOf(error)}` : "";
    throw new InputError(`This link holds no twist that can be read.${reason}`);
  }
}
