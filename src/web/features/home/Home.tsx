import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MODES } from "../../../modes/index.ts";
import { hostsCompetition } from "../../lib/api/server.ts";
import { go } from "../../lib/browser/route.ts";
import { lastPlayed } from "../../lib/db/last-played.ts";
import { useFocus } from "../../lib/ui/hooks.ts";
import { Page } from "../../lib/ui/Page.tsx";
import { today } from "../../lib/util/today.ts";
import {
  DAILY_HASH,
  launch,
  type Launcher,
  launcherAt,
  resumeFrom,
  unfinishedGames,
} from "../play/index.ts";
import { DemoGame } from "./DemoGame.tsx";
import { ModeCard } from "./ModeCard.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const launchers = useMemo(
    () => [...MODES.map(({ id }) => `#/play/${id}`), DAILY_HASH].map((hash) => launcherAt(hash)),
    [today.value],
  );
  return (
    <Page title={null}>
      <div class="hero">
        <div>
          <h1>
            One snake.
            <br />
            Many ways to play.
          </h1>
          <p class="lead">Alone, with friends, or with a bot that you wrote.</p>
          <div class="button-row">
            <QuickStart launchers={launchers} />
            <a class="button large" href={hostsCompetition ? "#/event" : "#/workshop"}>
              {hostsCompetition ? "Go to the event" : "Program a snake"}
            </a>
          </div>
        </div>
        <DemoGame />
      </div>
      <ul class="mode-cards">
        {launchers.map((launcher) => (
          <ModeCard key={launcher.hash} launcher={launcher} />
        ))}
      </ul>
    </Page>
  );
}

/** It has the focus, so a returning player is off with Enter and a direction. */
function QuickStart({ launchers }: { launchers: Launcher[] }): JSX.Element | null {
  const button = useFocus<HTMLButtonElement>();
  const hash = lastPlayed.value;
  const known = launchers.find((launcher) => launcher.hash === hash);
  // A game on one's own level or seed has the address of its mode, and a query.
  const ofMode = launchers.find((launcher) => launcher.hash === hash?.split("?")[0]);
  const launcher = ofMode ?? launchers[0];
  if (!launcher) return null;
  const left = unfinishedGames.value.find(
    (game) =>
      game.hash === hash && !game.isSettled && (game.plan.daily ?? today.value) === today.value,
  );

  const start = (): void => {
    try {
      if (left) resumeFrom(left, known);
      else if (known) launch(known);
      else go(ofMode && hash ? hash : launcher.hash);
    } catch {
      // The start screen says what is wrong with the options that were left there.
      go(launcher.hash);
    }
  };
  return (
    <button ref={button} class="button primary large" onClick={start}>
      {left ? "Resume" : known?.practice.value ? "Practise" : "Play"} {launcher.title}
    </button>
  );
}
