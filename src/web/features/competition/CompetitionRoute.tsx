import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { STATE_PATH } from "../../../protocol/competition/public.ts";
import { hostsCompetition } from "../../lib/api/server.ts";
import type { Route } from "../../lib/browser/route.ts";
import { lazy } from "../../lib/ui/lazy-screen.tsx";
import { ErrorPage, NotFoundPage, Page } from "../../lib/ui/Page.tsx";
import { currentGame, leaveGame } from "../play/index.ts";
import { requestHost, retryUntilAnswered } from "./shared/host-api.ts";
import { competition, followCompetition } from "./shared/live-competition.ts";
import { needsReload } from "./shared/stored-entry.ts";
import { Waiting } from "./shared/Waiting.tsx";

const ParticipantPage = lazy(
  async () => (await import("./participant/ParticipantPage.tsx")).ParticipantPage,
);
const Organiser = lazy(async () => (await import("./organiser/Organiser.tsx")).Organiser);
const ProjectorPage = lazy(
  async () => (await import("./projector/ProjectorPage.tsx")).ProjectorPage,
);

const NO_HOST =
  "An event runs on its organiser's computer. To join one, open the address on its projector. " +
  "To start one, run “snakeyard host”.";

const ARCADE_PATHS = [undefined, "play", "daily"];

const showsArcade = computed(() => competition.value?.settings.showsArcade);

interface CompetitionRouteProps {
  route: Route;
  /** What the app shows where there is no competition. */
  children: ComponentChildren;
}

/** On a competition's host, every address passes through here. */
export function CompetitionRoute({ route, children }: CompetitionRouteProps): JSX.Element {
  if (!hostsCompetition) return <ErrorPage title="No event here" message={NO_HOST} />;
  const [first, second] = route.path;
  // The organiser's page and the projector show nobody's own work.
  if (needsReload.value && !(first === "event" && second)) return <Reload />;
  // An organiser writes twists here too.
  const isBotWorkshop = first === "workshop" && second !== "twists";
  // The bare address is the way in, and the home screen is at `#/`.
  const isCompetition = route.hash === "" || first === "event" || isBotWorkshop;
  if (isCompetition && !currentGame.value)
    return <CompetitionPage key={route.hash} route={route} />;
  const isArcade =
    currentGame.value !== null || ARCADE_PATHS.includes(first) || (first === "room" && !second);
  return isArcade ? <ArcadeGate>{children}</ArcadeGate> : <>{children}</>;
}

/** It waits for the host, without which the browser would show an error page of its own. */
function Reload(): JSX.Element {
  useEffect(() => {
    const left = new AbortController();
    void retryUntilAnswered(() => requestHost("GET", STATE_PATH), { signal: left.signal })
      .catch(() => null)
      .then(() => {
        if (!left.signal.aborted) location.reload();
      });
    return () => left.abort();
  }, []);
  return <Waiting />;
}

function CompetitionPage({ route }: { route: Route }): JSX.Element {
  switch (route.path[1]) {
    case undefined:
      return <ParticipantPage route={route} />;
    case "organiser":
      return <Organiser route={route} />;
    case "projector":
      return <ProjectorPage route={route} />;
    default:
      return <NotFoundPage />;
  }
}

/** Shows games to play by hand only while the organiser allows them. */
function ArcadeGate({ children }: { children: ComponentChildren }): JSX.Element {
  useEffect(followCompetition, []);
  if (showsArcade.value === undefined) return <Waiting />;
  if (showsArcade.value) return <>{children}</>;
  return (
    <Page title="Bots only" class="problem-page">
      <h1>Bots only, for now</h1>
      <p>The organiser has put away the games that you play by hand.</p>
      <a class="button primary" href="#/event" onClick={leaveGame}>
        Go to the event
      </a>
    </Page>
  );
}
