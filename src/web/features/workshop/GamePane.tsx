import type { JSX } from "preact";
import { testsOf } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { SeatColors } from "../../lib/game-view/seat-colors.ts";
import { useBotColors } from "../../lib/game-view/use-bot-colors.ts";
import { EmbeddedReplay } from "../../lib/playback/EmbeddedReplay.tsx";
import { type Tab, Tabs } from "../../lib/ui/Tabs.tsx";
import { ComparePanel } from "./ComparePanel.tsx";
import { IncidentsPanel } from "./IncidentsPanel.tsx";
import { run, runChange, running, type WorkshopRun } from "./runs.ts";
import { SetupBar } from "./SetupBar.tsx";
import { resultOf } from "./test-results.ts";
import { TestsPanel } from "./TestsPanel.tsx";
import { TurnPanel } from "./TurnPanel.tsx";
import { VersionsPanel } from "./VersionsPanel.tsx";
import { chosenTab } from "./workshop-state.ts";
import "./panels.css";

interface GamePaneProps {
  bot: OwnBot;
  moreTabs: readonly Tab[];
}

export function GamePane({ bot, moreTabs }: GamePaneProps): JSX.Element {
  const last = run.value;
  const tests = testsOf(bot);
  const failing = tests.filter((test) => resultOf(test)?.passed === false).length;
  const tabs = [
    { label: "This turn", panel: last && <TurnPanel run={last} bot={bot} /> },
    {
      label: "Mishaps",
      badge: last && last.incidents.length > 0 && (
        <small class="count">{last.incidents.length}</small>
      ),
      panel: last && <IncidentsPanel run={last} />,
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
    { label: "Versions", panel: <VersionsPanel item={bot} /> },
    ...moreTabs,
  ];
  return (
    <section class="game-pane" aria-label="Game">
      <SetupBar bot={bot} />
      {last ? (
        <RunReplay key={last} run={last} />
      ) : (
        <div class="embedded-replay no-game">
          {!running.isBusy.value && <p class="empty">The game shows here once the bot runs.</p>}
        </div>
      )}
      <Tabs tabs={tabs} chosen={chosenTab} />
    </section>
  );
}

function RunReplay({ run }: { run: WorkshopRun }): JSX.Element {
  const { playback, names, answers, players } = run;
  return (
    <SeatColors.Provider value={useBotColors(players)}>
      <EmbeddedReplay
        playback={playback}
        names={names}
        marksAt={(turn) => answers[turn]?.marks}
        note={runChange.value && <p class="outdated">Played before your last change</p>}
      />
    </SeatColors.Provider>
  );
}
