import type { JSX } from "preact";
import { counted, linesOf } from "../../../util/text.ts";
import { versionsOf } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { runWithSource } from "./runs.ts";

const DATE_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

/** Each run keeps the text that ran. Going back to one keeps the present text too. */
export function VersionsPanel({ bot }: { bot: OwnBot }): JSX.Element {
  const rows = versionsOf(bot).map((version, index) => (
    <div key={version.id} class="version">
      <b>v{index + 1}</b>
      <span class="faint">
        <time dateTime={version.date}>
          {new Date(version.date).toLocaleString(undefined, DATE_FORMAT)}
        </time>
        , {counted(linesOf(version.source.trimEnd()).length, "line")}
      </span>
      {version.source === bot.source ? (
        <small class="tag">In the editor</small>
      ) : (
        <button
          class="link"
          aria-label={`Restore v${index + 1}`}
          onClick={() => runWithSource(bot, version.source)}
        >
          Restore
        </button>
      )}
    </div>
  ));
  if (rows.length === 0) return <p class="empty">Each run keeps a version here.</p>;
  return <div class="rows">{rows.reverse()}</div>;
}
