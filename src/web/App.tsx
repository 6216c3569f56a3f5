import type { JSX } from "preact";
import { announcement, dismiss, notices } from "./messages.ts";
import { currentGame } from "./play/current-game.ts";
import { type Route, route } from "./route.ts";
import { GameScreen } from "./screens/game/GameScreen.tsx";
import { Home } from "./screens/home/Home.tsx";
import { ContestRoute } from "./screens/start/ContestRoute.tsx";
import { hostsEvent } from "./storage/server.ts";
import { IconButton } from "./ui/Icon.tsx";
import { lazy } from "./ui/lazy.tsx";
import { NothingHere } from "./ui/Page.tsx";

const ReplayRoute = lazy(
  async () => (await import("./screens/replay/ReplayRoute.tsx")).ReplayRoute,
);
const Workshop = lazy(async () => (await import("./screens/workshop/Workshop.tsx")).Workshop);
const LevelsRoute = lazy(
  async () => (await import("./screens/levels/LevelsRoute.tsx")).LevelsRoute,
);
const EventRoute = lazy(async () => (await import("./screens/event/EventRoute.tsx")).EventRoute);
const History = lazy(async () => (await import("./screens/history/History.tsx")).History);
const Settings = lazy(async () => (await import("./screens/settings/Settings.tsx")).Settings);

export function App(): JSX.Element {
  const session = currentGame.value?.session;
  const screen = session ? (
    <GameScreen key={session} session={session} />
  ) : (
    <Screen key={route.value.hash} route={route.value} />
  );
  const isEvent = hostsEvent || route.value.path[0] === "event";
  return (
    <>
      <Notices />
      {isEvent ? <EventRoute route={route.value}>{screen}</EventRoute> : screen}
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}

function Screen({ route: shown }: { route: Route }): JSX.Element {
  if (shown.query.has("level") || shown.query.has("campaign")) return <LevelsRoute route={shown} />;
  switch (shown.path[0]) {
    case undefined:
      return <Home />;
    case "play":
    case "daily":
      return <ContestRoute hash={shown.hash} />;
    case "replay":
      return <ReplayRoute route={shown} />;
    case "levels":
    case "editor":
      return <LevelsRoute route={shown} />;
    case "workshop":
      return <Workshop />;
    case "history":
      return <History />;
    case "settings":
      return <Settings />;
    default:
      return <NothingHere />;
  }
}

function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map(({ text, action, floats }) => (
        <p class={floats ? "notice floats" : "notice"} key={text}>
          {text}
          {action && (
            <button class="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </p>
      ))}
    </div>
  );
}
