/** Makes a mix from what a setup and its levels list. */
import * as v from "valibot";
import { isSameTwist, twistsCarriedBy } from "../../levels/carried-twists.ts";
import { LEVEL_LIMITS } from "../../levels/level-limits.ts";
import type { PlayableLevel } from "../../levels/level.ts";
import { isTwistId, TWIST_IDS, type TwistId } from "../../twist-api/built-in-ids.ts";
import { BUILT_IN_TWISTS } from "../../twists/index.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { check, fields, isRecord, list, text, wholeNumber } from "../../util/schema.ts";
import { anyOf, quote } from "../../util/text.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { moduleProgram, unloadedProgram } from "./programs.ts";
import { checkLine, checkTwistInfo } from "./twist-info.ts";
import { TwistMix } from "./twist-mix.ts";
import { HOOK_NAMES, isTwistFile, type TwistInfo } from "./twist-program.ts";
import type { TwistEntry } from "./twist-run.ts";

const twistsSchema = list(v.unknown(), 0, TWIST_LIMITS.twists);

const fileSchema = fields({
  source: text(TWIST_LIMITS.sourceCharacters),
  levels: v.optional(list(wholeNumber(0, LEVEL_LIMITS.levels - 1), 1, LEVEL_LIMITS.levels)),
});

export function builtInEntry(id: TwistId): TwistEntry {
  return { stored: id, program: moduleProgram(BUILT_IN_TWISTS[id]) };
}

export function builtInTwistInfo(id: TwistId): TwistInfo {
  return builtInEntry(id).program.info;
}

/** @throws An `InputError` that lists the built-in twists, if there is none of that id. */
export function checkTwistId(id: unknown): TwistId {
  if (isTwistId(id)) return id;
  throw new InputError(`There is no built-in twist ${quote(id)}. Choose ${anyOf(TWIST_IDS)}.`);
}

/**
 * A twist from a file can't be run until the mix has been `loaded`, or given its records.
 * @param given Ids, modules and stored twists. They run after those that the levels name or carry.
 * @throws An `InputError` that names the faulty twist.
 */
export function resolveTwists(
  given: unknown,
  levels: readonly PlayableLevel[] = [],
): TwistMix | undefined {
  if (given === undefined && !levels.some((level) => level.hasTwists)) return undefined;
  const own = check(twistsSchema, given ?? [], "twists").map((twist, index, all) => {
    try {
      if (all.indexOf(twist) < index && isTwistId(twist)) {
        throw new InputError(`${quote(twist)} is listed twice.`);
      }
      return entryOf(twist);
    } catch (error) {
      throw new InputError(`twists[${index}] can't be played. ${messageOf(error)}`);
    }
  });
  const named = new Set(levels.flatMap(({ plan }) => plan.twists ?? []));
  const ofLevels = [...named]
    .filter((id) => !own.some(({ stored }) => stored === id))
    .map((id) => ({
      ...builtInEntry(id),
      levels: levels.flatMap(({ plan }, index) => (plan.twists?.includes(id) ? [index] : [])),
      isFromLevel: true,
    }));
  const entries = [...ofLevels, ...carriedEntries(levels, own), ...own];
  return entries.length > 0 ? new TwistMix(entries) : undefined;
}

/** A stored setup lists these among its own, since a level's text does not hold them. */
function carriedEntries(levels: readonly PlayableLevel[], own: TwistEntry[]): TwistEntry[] {
  const files = own.map(({ stored }) => stored).filter(isTwistFile);
  const carried = twistsCarriedBy(levels).filter(
    (twist) => !files.some((file) => isSameTwist(file, twist)),
  );
  const count = carried.length + own.length;
  if (count <= TWIST_LIMITS.twists) return carried.map(entryOf);
  throw new InputError(
    `A game has at most ${TWIST_LIMITS.twists} twists. With those that its levels carry, this has ${count}.`,
  );
}

function entryOf(twist: unknown): TwistEntry {
  if (!isRecord(twist)) return builtInEntry(checkTwistId(twist));
  if (twist.isModule) throw new InputError("Its code was not stored with it.");
  if (twist.source === undefined || HOOK_NAMES.some((hook) => twist[hook] !== undefined)) {
    const program = moduleProgram(twist);
    return { stored: { ...program.info, isModule: true }, program };
  }
  const file = checkLine(twist.file, TWIST_LIMITS.fileCharacters, "file");
  const { source, levels } = check(fileSchema, twist, "twist");
  const info = checkTwistInfo(twist, file);
  return {
    stored: { file, source, ...info, ...(levels && { levels }) },
    program: unloadedProgram(info),
    levels,
  };
}
