import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { needsReload } from "../../event/entry.ts";
import { currentGame } from "../../play/current-game.ts";
import type { Route } from "../../route.ts";
import { hostsEvent } from "../../storage/server.ts";
import { lazy } from "../../ui/lazy.tsx";
import { NothingHere, Problem } from "../../ui/Page.tsx";
import { ArcadeGate } from "./ArcadeGate.tsx";
import { Waiting } from "./Waiting.tsx";

const Participant = lazy(async () => (await import("./participant/Participant.tsx")).Participant);
const Organiser = lazy(async () => (await import("./organiser/Organiser.tsx")).Organiser);
const ProjectorPage = lazy(
  async () => (await import("./projector/ProjectorPage.tsx")).ProjectorPage,
);

const NO_HOST =
  "An event runs on its organiser's computer. To join one, open the address on its projector. " +
  "To start one, run “snakeyard host”.";

const ARCADE_PATHS = [undefined, "play", "daily"];

interface EventRouteProps {
  route: Route;
  /** What the app shows where there is no event. */
  children: ComponentChildren;
}

/** On an event's host, every address passes through here. */
export function EventRoute({ route, children }: EventRouteProps): JSX.Element {
  if (!hostsEvent) return <Problem title="No event here" message={NO_HOST} />;
  const [first, second] = route.path;
  // The organiser's page and the projector show nobody's own work.
  if (needsReload.value && !(first === "event" && second)) return <Reload />;
  // The bare address is the way in, and the home screen is at `#/`.
  const isEvent = route.hash === "" || first === "event" || first === "workshop";
  if (isEvent && !currentGame.value) return <EventPage key={route.hash} route={route} />;
  const isArcade = currentGame.value !== null || ARCADE_PATHS.includes(first);
  return isArcade ? <ArcadeGate>{children}</ArcadeGate> : <>{children}</>;
}

function Reload(): JSX.Element {
  useEffect(() => location.reload(), []);
  return <Waiting />;
}

function EventPage({ route }: { route: Route }): JSX.Element {
  switch (route.path[1]) {
    case undefined:
      return <Participant route={route} />;
    case "organiser":
      return <Organiser route={route} />;
    case "projector":
      return <ProjectorPage route={route} />;
    default:
      return <NothingHere />;
  }
}
