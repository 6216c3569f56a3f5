import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, messageOf } from "../../../engine/input-error.ts";
import { FilePicker } from "../../sharing/FilePicker.tsx";
import { download, readTextFile } from "../../sharing/files.ts";
import { type Counts, exportData, importData, MAX_BACKUP_BYTES } from "../../storage/backup.ts";
import { Icon } from "../../ui/Icon.tsx";
import { DOWNLOAD } from "../../ui/tool-icons.ts";

const PROBLEMS_SHOWN = 3;

/** "3 games and 1 level". Games are always named, so that there is something to say. */
function listed(counts: Counts): string {
  const named = Object.entries(counts).filter(([noun, count]) => count > 0 || noun === "game");
  return new Intl.ListFormat("en-GB").format(named.map(([noun, count]) => counted(count, noun)));
}

export function DataSection(): JSX.Element {
  const [status, setStatus] = useState("");
  const [problem, setProblem] = useState("");

  const save = async (): Promise<void> => {
    const { json, counts, isWhole } = await exportData();
    const day = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
    download(`snakeyard-data-${day}${isWhole ? "" : "-incomplete"}.json`, json);
    setStatus(`Exported ${listed(counts)}.`);
    setProblem(isWhole ? "" : "The file is incomplete: some of this browser's data can't be read.");
  };
  const load = async (file: File): Promise<void> => {
    setStatus("Importing…");
    setProblem("");
    try {
      const text = await readTextFile(file, MAX_BACKUP_BYTES, "a data export");
      const { added, known, problems, isWhole } = await importData(text);
      const had = known > 0 ? ` You had ${known} already.` : "";
      const gap = isWhole ? "" : " The file was incomplete when it was exported.";
      setStatus(`Added ${listed(added)}.${had}${gap}`);
      const first = problems.slice(0, PROBLEMS_SHOWN).join(" ");
      if (first) setProblem(`Left out ${counted(problems.length, "item")}. ${first}`);
    } catch (error) {
      setStatus("");
      setProblem(messageOf(error));
    }
  };

  return (
    <section class="card">
      <h2>Your data</h2>
      <p class="faint">
        One file holds all your games, bots, levels and settings. Importing adds to what is here,
        and replaces nothing.
      </p>
      <div class="button-row">
        <button class="button" onClick={() => void save()}>
          <Icon name={DOWNLOAD} /> Export
        </button>
        <FilePicker label="Import" onFile={(file) => void load(file)} />
      </div>
      <div role="status">
        <p>{status}</p>
        <p class="error">{problem}</p>
      </div>
    </section>
  );
}
