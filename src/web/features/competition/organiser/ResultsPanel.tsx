import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { Select } from "../../../lib/ui/Select.tsx";
import { DOWNLOAD } from "../../../lib/ui/tool-icons.ts";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { ConfirmButton } from "./ConfirmButton.tsx";
import { FinalRecord } from "./FinalRecord.tsx";
import { LadderTable } from "./LadderTable.tsx";
import { type PanelProps, read, saveFile, sendChange } from "./organiser-api.ts";

const STARTED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ResultsPanel({ competition, overview: { events } }: PanelProps): JSX.Element {
  const [earlier, setEarlier] = useState<CompetitionState | null>(null);
  const { run, problem } = useAction();
  const { id, standings, final, settings } = earlier ?? competition;
  const choose = async (chosen: number): Promise<void> =>
    setEarlier(
      chosen === competition.id ? null : await read<CompetitionState>(`/events/${chosen}`),
    );
  const eventOptions = events.map(({ id, name, date }) => {
    const when = id === competition.id ? "this one" : STARTED.format(new Date(date));
    return [id, `${id}. ${name} (${when})`] as const;
  });
  const save = (file: string): void =>
    run(() => saveFile(`/events/${id}/${file}`, `snakeyard-event-${id}-${file}`));
  return (
    <div class="host-columns">
      <section>
        <h2>Take the results home</h2>
        {events.length > 1 && (
          <label class="setting">
            Event
            <Select value={id} options={eventOptions} onChoose={(one) => run(() => choose(one))} />
          </label>
        )}
        <div class="host-buttons">
          <button class="button" onClick={() => save("results.csv")}>
            <Icon name={DOWNLOAD} /> Results (CSV)
          </button>
          <button class="button" onClick={() => save("folder.zip")}>
            <Icon name={DOWNLOAD} /> The whole event (zip)
          </button>
        </div>
        {problem}
        <p class="faint">
          The CSV opens in a spreadsheet. The zip holds a folder with the bots, the seeds and the
          results. Unpack it, and <code>snakeyard tournament FOLDER --out DIR</code> plays the final
          again.
        </p>
        <h2>The next group</h2>
        <p class="faint">A new event starts empty. This one's results stay on this tab.</p>
        <ConfirmButton label="Start a new event" work={() => sendChange("POST", "/events")}>
          This event ends, and everyone must join again with a new code. Open the projector page
          again to show it.
          {competition.final && competition.final.stage !== "over" && (
            <b>
              {" "}
              The final is not over. Its remaining games will not be shown, and its podium goes
              straight to this tab.
            </b>
          )}
          {competition.isSettling && <b> The final that is about to begin will not be played.</b>}
        </ConfirmButton>
      </section>
      <section>
        {final && <FinalRecord final={final} />}
        <h2>The ladder</h2>
        {standings.length > 0 ? (
          <LadderTable label="The ladder" standings={standings} seats={settings.seats} />
        ) : (
          <p class="empty">There are no bots on it.</p>
        )}
      </section>
    </div>
  );
}
