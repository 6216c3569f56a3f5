/** All of one's data as one JSON file. Importing only ever adds. */
import * as v from "valibot";
import { InputError, messageOf } from "../../engine/input-error.ts";
import { check, checkFormat, fields, isRecord, such } from "../../engine/schema.ts";
import { withoutByteOrderMark } from "../../engine/text.ts";
import { verifyReplay } from "../../replays/playback.ts";
import { readReplay } from "../../replays/replay.ts";
import { UNFINISHED } from "../play/current-game.ts";
import { allReplays } from "./games.ts";
import { saveGame } from "./outbox.ts";
import { adoptPreference, storedPreferences } from "./preference.ts";

const FORMAT = "snakeyard-data";
const VERSION = 1;

export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;

const backupSchema = fields({
  preferences: v.optional(such<Record<string, unknown>>("an object", isRecord), {}),
  replays: v.optional(such<unknown[]>("a list", Array.isArray), []),
});

export async function exportData(): Promise<string> {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    date: new Date().toISOString(),
    preferences: Object.fromEntries(storedPreferences().filter(([name]) => name !== UNFINISHED)),
    replays: await allReplays(),
  });
}

export interface ImportReport {
  added: number;
  known: number;
  /** For each game that was left out, why. */
  problems: string[];
}

/** @throws An `InputError` if the file as a whole can't be read. Nothing has changed then. */
export async function importData(json: string): Promise<ImportReport> {
  let data: unknown;
  try {
    data = JSON.parse(withoutByteOrderMark(json));
  } catch (error) {
    throw new InputError(`This is not a data export, or it is damaged: ${messageOf(error)}.`);
  }
  checkFormat(data, FORMAT, VERSION, "data export");
  const { preferences, replays } = check(backupSchema, data, "export");

  for (const [name, value] of Object.entries(preferences)) adoptPreference(name, value);
  const report: ImportReport = { added: 0, known: 0, problems: [] };
  for (const [index, replay] of replays.entries()) {
    try {
      report[await importGame(replay)]++;
    } catch (error) {
      report.problems.push(`Game ${index + 1}: ${messageOf(error)}`);
    }
  }
  return report;
}

async function importGame(data: unknown): Promise<"added" | "known"> {
  const replay = readReplay(data);
  const [problem] = verifyReplay(replay).problems;
  if (problem) throw new InputError(problem);
  const kept = await saveGame(replay);
  if (kept === "unstored") throw new InputError("This browser could not store it.");
  return kept === "known" ? "known" : "added";
}
