import type { JSX } from "preact";
import { counted, linesOf } from "../../../util/text.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { runWithSource, useWorkbench } from "./workbench.ts";

const DATE_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

/** Each run keeps the text that ran. Going back to one keeps the present text too. */
export function VersionsPanel({ item }: { item: OwnCode }): JSX.Element {
  const workbench = useWorkbench();
  const rows = workbench.list.store.versionsOf(item).map((version, index) => (
    <div key={version.id} class="version">
      <b>v{index + 1}</b>
      <span class="faint">
        <time dateTime={version.date}>
          {new Date(version.date).toLocaleString(undefined, DATE_FORMAT)}
        </time>
        , {counted(linesOf(version.source.trimEnd()).length, "line")}
      </span>
      {version.source === item.source ? (
        <small class="tag">In the editor</small>
      ) : (
        <button
          class="link"
          aria-label={`Restore v${index + 1}`}
          onClick={() => runWithSource(workbench, item, version.source)}
        >
          Restore
        </button>
      )}
    </div>
  ));
  if (rows.length === 0) return <p class="empty">Each run keeps a version here.</p>;
  return <div class="rows">{rows.reverse()}</div>;
}
