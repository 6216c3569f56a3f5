/** All of one's data as one JSON file. Importing only ever adds. */
import * as v from "valibot";
import { hasTwists } from "../../../levels/level-plan.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { verifyReplay } from "../../../replays/playback.ts";
import { readReplay } from "../../../replays/read-replay.ts";
import type { Replay } from "../../../replays/replay.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { parseJson } from "../../../util/parse-json.ts";
import { checkFormat } from "../../../util/format-version.ts";
import {
  booleanSchema,
  check,
  fields,
  isRecord,
  isWholeNumber,
  predicateSchema,
} from "../../../util/schema.ts";
import { capitalised, quote } from "../../../util/text.ts";
import { assignmentStore, storedAssignments } from "../../lib/db/assignment-store.ts";
import { botStore } from "../../lib/db/bot-store.ts";
import { withDatabase } from "../../lib/db/database.ts";
import {
  addPassedLessons,
  PASSED_LESSONS,
  PASSED_TWIST_LESSONS,
  passedSchema,
} from "../../lib/db/lesson-progress.ts";
import { addReached, reachedSchema } from "../../lib/db/level-progress.ts";
import { levelStore, ownCampaigns, ownLevels } from "../../lib/db/level-store.ts";
import { twistStore } from "../../lib/db/own-twists.ts";
import {
  COMPETITION_PREFIX,
  LEGACY_UNFINISHED,
  LOCAL_PREFIX,
  readStored,
  setPreference,
  storedNames,
  unwritten,
} from "../../lib/db/preference.ts";
import { saveGame } from "../../lib/scores/outbox.ts";
import { unstored } from "../../lib/scores/local-scores.ts";
import { importStoredAssignment } from "./assignment-backup.ts";
import { exportBots, importBot } from "./bot-backup.ts";
import { LevelImport } from "./level-backup.ts";
import { exportTwists, importTwist } from "./twist-backup.ts";

const FORMAT = "snakeyard-data";
/**
 * An export has the lowest version that holds it all. A release that reads only 1 would take a Python
 * bot for TypeScript, and one that reads only 2 would drop twists and assignments without a word.
 */
const VERSIONS = { first: 1, withPython: 2, newest: 3 };

/** Together these keep a file from filling the little room that `localStorage` has. */
const MAX_PREFERENCES = 200;
const MAX_PREFERENCE_LENGTH = 4096;

const items = v.optional(predicateSchema<unknown[]>("a list", Array.isArray), []);

const backupSchema = fields({
  incomplete: v.optional(booleanSchema, false),
  preferences: v.optional(
    predicateSchema<Record<string, unknown>>(
      `an object of at most ${MAX_PREFERENCES} settings`,
      (value) => isRecord(value) && Object.keys(value).length <= MAX_PREFERENCES,
    ),
    {},
  ),
  replays: items,
  bots: items,
  twists: items,
  levels: items,
  campaigns: items,
  assignments: items,
});

/** How many there are of each kind of item, by its noun. */
export type Counts = Record<"game" | "bot" | "twist" | "level" | "campaign" | "assignment", number>;

interface DataExport {
  json: string;
  counts: Counts;
  /** False if some of the browser's storage could not be read. The file says so too. */
  isWhole: boolean;
}

/** When storage fails, what was played in this visit is still worth a file. */
export async function exportData(): Promise<DataExport> {
  const stored = await withDatabase<Replay[] | null>(
    (database) => database.getAll("replays"),
    null,
  );
  const replays = [...(stored ?? []), ...Array.from(unstored.values(), ({ replay }) => replay)];
  const wereRead = await Promise.all([
    botStore.read(),
    twistStore.read(),
    levelStore.read(),
    assignmentStore.read(),
  ]);
  const assignments = storedAssignments.peek();
  const [bots, levels, campaigns] = [exportBots(), ownLevels.peek(), ownCampaigns.peek()];
  const twists = exportTwists();
  const hasPython = bots.some(({ language }) => language === "python");
  const isTwisted = twists.length > 0 || levels.some(({ plan }) => hasTwists(plan));
  const { first, withPython, newest } = VERSIONS;
  const names = storedNames();
  const preferences = [...(names ?? []), ...unwritten.keys()]
    .filter(isExported)
    .map((name) => [name, readStored(name)] as const);
  const isWhole =
    wereRead.every(Boolean) &&
    stored !== null &&
    names !== null &&
    preferences.every(([, value]) => value !== undefined);
  const json = JSON.stringify({
    format: FORMAT,
    version: isTwisted || assignments.length > 0 ? newest : hasPython ? withPython : first,
    date: new Date().toISOString(),
    ...(!isWhole && { incomplete: true }),
    preferences: Object.fromEntries(preferences),
    replays,
    bots,
    ...(twists.length > 0 && { twists }),
    levels,
    campaigns,
    ...(assignments.length > 0 && { assignments }),
  });
  const counts = {
    game: replays.length,
    bot: bots.length,
    twist: twists.length,
    level: levels.length,
    campaign: campaigns.length,
    assignment: assignments.length,
  };
  return { json, counts, isWhole };
}

function isExported(name: string): boolean {
  return (
    name !== LEGACY_UNFINISHED &&
    ![COMPETITION_PREFIX, LOCAL_PREFIX].some((prefix) => name.startsWith(prefix))
  );
}

interface ImportReport {
  added: Counts;
  known: number;
  isWhole: boolean;
  /** For each item that was left out, why. */
  problems: string[];
}

/** @throws An `InputError` if the file as a whole can't be read. Nothing has changed then. */
export async function importData(json: string): Promise<ImportReport> {
  const data = parseJson(json, "a data export");
  checkFormat(data, FORMAT, VERSIONS.newest, "data export");
  const { incomplete, preferences, ...lists } = check(backupSchema, data, "export");

  const added = { game: 0, bot: 0, twist: 0, level: 0, campaign: 0, assignment: 0 };
  const report: ImportReport = { added, known: 0, isWhole: !incomplete, problems: [] };
  for (const [name, value] of Object.entries(preferences)) {
    if (!isSmall([name, value])) report.problems.push(`The setting ${quote(name)} is too large.`);
    else if (isExported(name)) importPreference(name, value);
  }
  await levelStore.read();
  const levelImport = new LevelImport(lists.levels);
  const kinds = [
    ["game", lists.replays, importGame],
    ["bot", lists.bots, importBot],
    ["twist", lists.twists, importTwist],
    ["level", lists.levels, (item: unknown) => levelImport.importLevel(item)],
    ["campaign", lists.campaigns, (item: unknown) => levelImport.importCampaign(item)],
    ["assignment", lists.assignments, importStoredAssignment],
  ] as const;
  for (const [noun, list, importOne] of kinds) {
    for (const [index, item] of list.entries()) {
      try {
        if ((await importOne(item)) === "added") added[noun]++;
        else report.known++;
      } catch (error) {
        report.problems.push(`${capitalised(noun)} ${index + 1}: ${messageOf(error)}`);
      }
    }
  }
  return report;
}

/** Progress adds up. A setting is taken only if it has not been changed here. */
function importPreference(name: string, value: unknown): void {
  const passed = (): string[] => v.parse(v.fallback(passedSchema, []), value);
  if (name === "reached") addReached(v.parse(v.fallback(reachedSchema, []), value));
  else if (name === PASSED_LESSONS) addPassedLessons(passed());
  else if (name === PASSED_TWIST_LESSONS) addPassedLessons(passed(), "twist");
  else if (readStored(name) === undefined) setPreference(name, value);
}

function isSmall(data: unknown): boolean {
  try {
    return JSON.stringify(data).length <= MAX_PREFERENCE_LENGTH;
  } catch {
    // It is nested too deeply to be written out.
    return false;
  }
}

async function importGame(data: unknown): Promise<"added" | "known"> {
  const replay = readReplay(data);
  const [problem] = verifyReplay(replay).problems;
  if (problem) throw new InputError(problem);
  const ownSeat = isRecord(data) &&
    isWholeNumber(data.ownSeat, 0, replay.players.length - 1) && { ownSeat: data.ownSeat };
  const kept = await saveGame({ ...replay, ...ownSeat }, resolveSetup(replay.setup));
  if (kept === "unstored") throw new InputError("This browser could not store it.");
  return kept === "known" ? "known" : "added";
}
