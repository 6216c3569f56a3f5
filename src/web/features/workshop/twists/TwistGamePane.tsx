import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TwistRecord } from "../../../../game/twists/twist-program.ts";
import type { OwnTwist } from "../../../lib/db/database.ts";
import { languageOfOwn } from "../../../lib/db/own-bots.ts";
import { Tabs } from "../../../lib/ui/Tabs.tsx";
import { NoReplay, RunReplay } from "../RunReplay.tsx";
import { TurnList } from "../TurnList.tsx";
import { VersionsPanel } from "../VersionsPanel.tsx";
import { BuiltInPanel } from "./BuiltInPanel.tsx";
import { describeAction, marksOf } from "./describe-actions.ts";
import { type TwistRun, twistRun, twistRunChange, twistRunning, twistTab } from "./twist-runs.ts";
import { TwistSetupBar } from "./TwistSetupBar.tsx";
import { TwistTurnPanel } from "./TwistTurnPanel.tsx";

/** More would make one turn's row fill the list. */
const ACTIONS_IN_A_ROW = 3;

export function TwistGamePane({ twist }: { twist: OwnTwist }): JSX.Element {
  const run = twistRun.value;
  const turns = run?.recordsByTurn.size ?? 0;
  const tabs = [
    {
      label: "This turn",
      panel: run && <TwistTurnPanel run={run} language={languageOfOwn(twist)} />,
    },
    {
      label: "Actions",
      badge: turns > 0 && <small class="count">{turns}</small>,
      panel: run && <ActionsPanel run={run} />,
    },
    { label: "Versions", panel: <VersionsPanel item={twist} /> },
    { label: "Examples", panel: <BuiltInPanel /> },
  ];
  return (
    <section class="game-pane" aria-label="Game">
      <TwistSetupBar twist={twist} />
      {run ? (
        <RunReplay
          key={run}
          run={run}
          marksAt={(turn) => marksOf(run.recordsByTurn.get(turn) ?? [])}
          isOutdated={twistRunChange.value !== null}
        />
      ) : (
        <NoReplay isBusy={twistRunning.isBusy.value} />
      )}
      <Tabs tabs={tabs} chosen={twistTab} />
    </section>
  );
}

function ActionsPanel({ run }: { run: TwistRun }): JSX.Element {
  const rows = useMemo(
    () => Array.from(run.recordsByTurn, ([turn, records]) => ({ turn, records })),
    [run],
  );
  if (rows.length === 0) return <p class="empty">The twist did nothing in this game.</p>;
  return (
    <TurnList
      playback={run.playback}
      rows={rows}
      class="twist-action"
      describe={({ records }) => <span>{inShort(records, run.names)}</span>}
      onJump={() => (twistTab.value = "This turn")}
    />
  );
}

function inShort(records: readonly TwistRecord[], names: readonly string[]): string {
  const actions = records.flatMap((record) => record.actions);
  const unsaid = actions.length - ACTIONS_IN_A_ROW;
  return [
    ...actions.slice(0, ACTIONS_IN_A_ROW).map((action) => `${describeAction(action, names)}.`),
    unsaid > 0 ? `And ${unsaid} more.` : "",
    records.some(({ log }) => log) ? "Wrote to the log." : "",
    records.some(({ failure }) => failure) ? "Failed." : "",
  ].join(" ");
}
