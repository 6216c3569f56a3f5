import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { startGame } from "../../../game/game.ts";
import { setupOf } from "../../../game/resolved-setup.ts";
import { classic } from "../../../modes/classic.ts";
import { dailySetup } from "../../../replays/daily.ts";
import { hostsCompetition } from "../../lib/api/server.ts";
import { stillScene } from "../../lib/board/still-scene.ts";
import { go } from "../../lib/browser/route.ts";
import { useAsync } from "../../lib/browser/use-async.ts";
import { lastPlayed } from "../../lib/db/last-played.ts";
import { hasLocalScores, scoresRevision } from "../../lib/scores/local-scores.ts";
import { useFocus } from "../../lib/ui/hooks.ts";
import { Page } from "../../lib/ui/Page.tsx";
import { today } from "../../lib/util/today.ts";
import {
  dailyLauncher,
  launch,
  type Launcher,
  launcherAt,
  otherOwners,
  resumeFrom,
  showsTwists,
  unfinishedGames,
  unfinishedOwners,
  useOtherModes,
} from "../play/index.ts";
import { DemoGame } from "./DemoGame.tsx";
import { ModeCard } from "./ModeCard.tsx";
import { unpackCells } from "./packed-cells.ts";
import type { Card } from "./recordings.ts";
import recordings from "./recordings.ts?computed";
import "./home.css";

export function Home(): JSX.Element | null {
  const { value: hasScores = false } = useAsync(hasLocalScores, [scoresRevision.value]);
  const isReturning = lastPlayed.value !== null || unfinishedOwners.value.length > 0;
  const modes = useOtherModes(isReturning || hasScores);
  const daily = useMemo(dailyLauncher, [today.value]);
  const cards = useMemo(() => {
    // The daily challenge can't be recorded beforehand, so it is shown as it is before any twist.
    const { seed, options } = dailySetup(today.peek());
    const setup = setupOf(classic, { seed, options });
    const scene = { ...stillScene(startGame(setup), setup), events: [] };
    return [...(unpackCells(recordings.cards) as Card[]), { ...daily, scene }];
  }, [daily]);
  const launchers = useMemo(
    () =>
      modes && modes !== "failed"
        ? cards.map(({ hash }) => launcherAt(hash, modes.modeNamed))
        : [launcherAt(`#/play/${classic.id}`, () => classic)],
    [cards, modes],
  );
  // Or Enter would start another game than the last one.
  if (isReturning && !modes) return null;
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
            <a class="button large" href="#/room">
              Play together
            </a>
            <a class="button large" href={hostsCompetition ? "#/event" : "#/workshop"}>
              {hostsCompetition ? "Go to the event" : "Program a snake"}
            </a>
          </div>
          {!hostsCompetition && (
            <p class="guide-links">
              <a href="#/teachers">For teachers</a>
              <a href="#/competitors">For Battlesnake competitors</a>
            </p>
          )}
        </div>
        <DemoGame />
      </div>
      <ul class="mode-cards">
        {cards.map((card) => (
          <ModeCard
            key={card.hash}
            card={card}
            launcher={launchers.find(({ hash }) => hash === card.hash)}
          />
        ))}
        <li class="wide">
          <a
            class="card twists-card"
            href={`#/play/${classic.id}`}
            onClick={() => (showsTwists.value = true)}
          >
            <b>Twists</b> Mines, crates, darkness and nine more, to mix into any mode. Or write your
            own.
          </a>
        </li>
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
  const owners = left && otherOwners(left.plan);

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
      {owners && ` for ${owners}`}
    </button>
  );
}
