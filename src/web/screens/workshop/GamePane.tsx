import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { testsOf } from "../../own-bots/shelf.ts";
import type { OwnBot } from "../../storage/database.ts";
import { useBotColors } from "../../ui/bot-colors.ts";
import { SeatColors } from "../../ui/seat-colors.ts";
import { type Tab, Tabs } from "../../ui/Tabs.tsx";
import { Screening } from "../replay/Screening.tsx";
import { ComparePanel } from "./ComparePanel.tsx";
import { MishapsPanel } from "./MishapsPanel.tsx";
import { type Run, run, running, runChange } from "./runs.ts";
import { SetupBar } from "./SetupBar.tsx";
import { resultOf } from "./test-results.ts";
import { TestsPanel } from "./TestsPanel.tsx";
import { TurnPanel } from "./TurnPanel.tsx";
import { VersionsPanel } from "./VersionsPanel.tsx";
import "./panels.css";

export const chosenTab = signal("This turn");

export function GamePane({
  bot,
  moreTabs,
}: {
  bot: OwnBot;
  moreTabs: readonly Tab[];
}): JSX.Element {
  const last = run.value;
  const tests = testsOf(bot);
  const failing = tests.filter((test) => resultOf(test)?.passed === false).length;
  const tabs = [
    {
      label: "This turn",
      panel: last && <TurnPanel run={last} bot={bot} onKept={() => (chosenTab.value = "Tests")} />,
    },
    {
      label: "Mishaps",
      badge: last && last.mishaps.length > 0 && <small class="count">{last.mishaps.length}</small>,
      panel: last && <MishapsPanel run={last} onJump={() => (chosenTab.value = "This turn")} />,
    },
    {
      label: "Tests",
      badge: tests.length > 0 && (
        <small class={failing > 0 ? "count failed" : "count"}>
          {failing > 0 ? `${failing} failing` : tests.length}
        </small>
      ),
      panel: <TestsPanel bot={bot} />,
    },
    { label: "Is it better?", panel: <ComparePanel bot={bot} /> },
    { label: "Versions", panel: <VersionsPanel bot={bot} /> },
    ...moreTabs,
  ];
  return (
    <section class="game-pane" aria-label="Game">
      <SetupBar bot={bot} />
      {last ? (
        <RunScreening key={last} run={last} />
      ) : (
        <div class="screening no-game">
          {!running.isBusy.value && <p class="empty">The game shows here once the bot runs.</p>}
        </div>
      )}
      <Tabs tabs={tabs} chosen={chosenTab} />
    </section>
  );
}

function RunScreening({ run }: { run: Run }): JSX.Element {
  const { projector, names, answers, participants } = run;
  return (
    <SeatColors.Provider value={useBotColors(participants)}>
      <Screening
        projector={projector}
        names={names}
        marksAt={(turn) => answers[turn]?.marks}
        note={runChange.value && <p class="outdated">Played before your last change</p>}
      />
    </SeatColors.Provider>
  );
}
