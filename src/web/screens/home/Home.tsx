import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MODES } from "../../../modes/index.ts";
import { lastPlayed } from "../../play/choices.ts";
import {
  type Contest,
  contestAt,
  DAILY_HASH,
  enterContest,
  resumeContest,
} from "../../play/contests.ts";
import { today } from "../../play/today.ts";
import { unfinishedGames } from "../../play/unfinished.ts";
import { go } from "../../route.ts";
import { hostsEvent } from "../../storage/server.ts";
import { useFocus } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { ContestCard } from "./ContestCard.tsx";
import { LiveGame } from "./LiveGame.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const contests = useMemo(
    () => [...MODES.map(({ id }) => `#/play/${id}`), DAILY_HASH].map((hash) => contestAt(hash)),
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
            <QuickStart contests={contests} />
            <a class="button large" href={hostsEvent ? "#/event" : "#/workshop"}>
              {hostsEvent ? "Go to the event" : "Program a snake"}
            </a>
          </div>
        </div>
        <LiveGame />
      </div>
      <ul class="contest-cards">
        {contests.map((contest) => (
          <ContestCard key={contest.hash} contest={contest} />
        ))}
      </ul>
    </Page>
  );
}

/** It has the focus, so a returning player is off with Enter and a direction. */
function QuickStart({ contests }: { contests: Contest[] }): JSX.Element | null {
  const button = useFocus<HTMLButtonElement>();
  const hash = lastPlayed.value;
  const known = contests.find((contest) => contest.hash === hash);
  // A game on one's own level or seed has the address of its mode, and a query.
  const ofMode = contests.find((contest) => contest.hash === hash?.split("?")[0]);
  const contest = ofMode ?? contests[0];
  if (!contest) return null;
  const left = unfinishedGames.value.find(
    (game) =>
      game.hash === hash && !game.isSettled && (game.plan.daily ?? today.value) === today.value,
  );

  const start = (): void => {
    try {
      if (left) resumeContest(left, known);
      else if (known) enterContest(known);
      else go(ofMode && hash ? hash : contest.hash);
    } catch {
      // The start screen says what is wrong with the options that were left there.
      go(contest.hash);
    }
  };
  return (
    <button ref={button} class="button primary large" onClick={start}>
      {left ? "Resume" : known?.practice.value ? "Practise" : "Play"} {contest.title}
    </button>
  );
}
