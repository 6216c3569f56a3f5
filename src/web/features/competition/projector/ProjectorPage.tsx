import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { normaliseCode } from "../../../../protocol/names.ts";
import type { CompetitionState, Final } from "../../../../protocol/competition/public.ts";
import { seatsInFinal } from "../../../../protocol/competition/settings.ts";
import { counted } from "../../../../util/text.ts";
import type { Route } from "../../../lib/browser/route.ts";
import { useTitle } from "../../../lib/ui/hooks.ts";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { BracketView } from "../shared/BracketView.tsx";
import {
  competition,
  followCompetition,
  isConnected,
  useTimeLeft,
} from "../shared/live-competition.ts";
import { Podium } from "../shared/Podium.tsx";
import { titleTieBreakOf } from "../shared/rounds.ts";
import { timeToSubmit } from "../shared/time-to-submit.ts";
import { twistNamesOf } from "../shared/twist-names.ts";
import { Confetti } from "./Confetti.tsx";
import { FeaturedGame } from "./FeaturedGame.tsx";
import { FinalGame } from "./FinalGame.tsx";
import { Invitation } from "./Invitation.tsx";
import { Standings } from "./Standings.tsx";
import "./projector.css";

const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** What the whole room looks at. It holds no secret but the join code in its own address. */
export function ProjectorPage({ route }: { route: Route }): JSX.Element {
  useTitle("Projector");
  useEffect(followCompetition, []);
  const shown = competition.value;
  const [wantsBracket, setWantsBracket] = useState(false);
  const isOver = shown?.final?.stage === "over" && !shown.final.showing;
  const twistNames = shown ? twistNamesOf(shown.settings) : [];
  return (
    <main class="projector">
      <header>
        <img src="./icon.svg" alt="" />
        <h1 dir="auto">{shown?.settings.name ?? "Snakeyard"}</h1>
        {route.query.get("from") === "workshop" && (
          <a class="button" href="#/event">
            Back to my bot
          </a>
        )}
        {isOver && (
          <button class="button" onClick={() => setWantsBracket(!wantsBracket)}>
            Show the {wantsBracket ? "podium" : "bracket"}
          </button>
        )}
        {document.fullscreenEnabled && (
          <IconButton icon={FULL_SCREEN} label="Full screen" onClick={enterFullScreen} />
        )}
        {!isConnected.value && (
          <p class="projector-alarm" role="status">
            {shown ? "Connection lost. Trying again…" : "Connecting…"}
          </p>
        )}
        {shown && !shown.final && isConnected.value && (
          <>
            <SubmissionClock {...shown} />
            <p>{counted(shown.joined, "person", "people")} joined</p>
          </>
        )}
      </header>
      {twistNames.length > 0 && (
        <p class="projector-twists">
          {twistNames.length === 1 ? "Twist" : "Twists"}{" "}
          {twistNames.map((name, index) => (
            <bdi key={index}>{name}</bdi>
          ))}
        </p>
      )}
      {isOver && wantsBracket && shown.final ? (
        <BracketView final={shown.final} />
      ) : (
        shown && <CurrentView shown={shown} route={route} />
      )}
    </main>
  );
}

function CurrentView({ shown, route }: { shown: CompetitionState; route: Route }): JSX.Element {
  const { query } = route;
  // A new competition has a new code, which this page can't know.
  const codedCompetition = useRef(Number(query.get("event")) || shown.id).current;
  if (shown.final) return <FinalView final={shown.final} atMs={Date.parse(shown.now)} />;

  const code = shown.id === codedCompetition ? normaliseCode(query.get("code") ?? "") : "";
  const { standings, settings } = shown;
  const invitation = settings.isJoiningOpen && (
    <Invitation competition={shown} code={code} chosen={query.get("address")} />
  );
  if (standings.length === 0) {
    return <div class="projector-lobby">{invitation || <p>Waiting for the first bot…</p>}</div>;
  }
  return (
    <div class="projector-ladder">
      <Standings standings={standings} />
      <div>
        {invitation}
        {standings.filter(({ games }) => games > 0).length >= seatsInFinal(settings) ? (
          <FeaturedGame key={JSON.stringify(settings.twists)} />
        ) : (
          <p class="projector-wait">
            {shown.hasTwistFailed
              ? "A twist has failed, so no game has counted yet."
              : standings.length >= seatsInFinal(settings)
                ? "The first game is on its way."
                : "Games begin once two bots are in."}
          </p>
        )}
      </div>
    </div>
  );
}

function FinalView({ final, atMs }: { final: Final; atMs: number }): JSX.Element {
  const { stage, showing, podium } = final;
  if (showing) return <FinalGame key={showing.game} final={final} showing={showing} atMs={atMs} />;
  if (stage === "over") {
    return (
      <div class="projector-podium">
        <Confetti />
        <p class="tie-break">{titleTieBreakOf(final)}</p>
        <Podium podium={podium} />
      </div>
    );
  }
  if (final.rounds.length === 0) return <p class="projector-wait">The final is about to begin…</p>;
  return <BracketView final={final} />;
}

function SubmissionClock({ settings, isSettling }: CompetitionState): JSX.Element | null {
  const { deadline, isFrozen } = settings;
  const leftMs = useTimeLeft(deadline) ?? Infinity;
  if (isSettling) return <p class="projector-clock">The final is about to begin</p>;
  if (isFrozen || leftMs <= 0) return <p class="projector-clock">Submissions are closed</p>;
  if (deadline === null) return null;
  return (
    <p class="projector-clock" role="timer">
      {timeToSubmit(leftMs)}
    </p>
  );
}

function enterFullScreen(): void {
  void document.documentElement.requestFullscreen();
}
