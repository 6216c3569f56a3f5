/** Exporting and importing all data, and saying how it went. */
import { signal } from "@preact/signals";
import { allOf, counted } from "../../../util/text.ts";
import { download } from "../../lib/browser/files.ts";
import { currentUtcDay } from "../../lib/util/today.ts";
import { type Counts, exportData, importData } from "./backup.ts";

const PROBLEMS_SHOWN = 3;

interface TransferReport {
  status?: string;
  problem?: string;
}

/** Of the latest transfer. An import may begin on another screen. */
export const transferReport = signal<TransferReport>({});

/** "3 games and 1 level". Games are always named, so that there is something to say. */
function listed(counts: Counts): string {
  const named = Object.entries(counts).filter(([noun, count]) => count > 0 || noun === "game");
  return allOf(named.map(([noun, count]) => counted(count, noun)));
}

export async function exportAndReport(): Promise<TransferReport> {
  const { json, counts, isWhole } = await exportData();
  download(`snakeyard-data-${currentUtcDay()}${isWhole ? "" : "-incomplete"}.json`, json);
  transferReport.value = {
    status: `Exported ${listed(counts)}.`,
    problem: isWhole ? "" : "The file is incomplete: some of this browser's data can't be read.",
  };
  return transferReport.peek();
}

/** @throws An `InputError` if the file as a whole can't be read. */
export async function importAndReport(json: string): Promise<void> {
  transferReport.value = { status: "Importing…" };
  const { added, known, problems, isWhole } = await importData(json).finally(
    () => (transferReport.value = {}),
  );
  const had = known > 0 ? ` You had ${known} already.` : "";
  const gap = isWhole ? "" : " The file was incomplete when it was exported.";
  const first = problems.slice(0, PROBLEMS_SHOWN).join(" ");
  transferReport.value = {
    status: `Added ${listed(added)}.${had}${gap}`,
    problem: first && `Left out ${counted(problems.length, "item")}. ${first}`,
  };
}
