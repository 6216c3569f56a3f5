import type { JSX } from "preact";
import { Home } from "../features/home/index.ts";
import { currentGame, GameScreen, StartRoute } from "../features/play/index.ts";
import { hostsCompetition } from "../lib/api/server.ts";
import { announcement, dismiss, notices } from "../lib/browser/notices.ts";
import { opensLevels, type Route, route } from "../lib/browser/route.ts";
import { IconButton } from "../lib/ui/Icon.tsx";
import { lazy } from "../lib/ui/lazy-screen.tsx";

const OtherScreen = lazy(async () => (await import("./OtherScreen.tsx")).OtherScreen);
const CompetitionRoute = lazy(
  async () => (await import("../features/competition/index.ts")).CompetitionRoute,
);

export function App(): JSX.Element {
  const session = currentGame.value?.session;
  const screen = session ? (
    <GameScreen key={session} session={session} />
  ) : (
    <Screen key={route.value.hash} route={route.value} />
  );
  const isCompetition = hostsCompetition || route.value.path[0] === "event";
  return (
    <>
      <Notices />
      {isCompetition ? <CompetitionRoute route={route.value}>{screen}</CompetitionRoute> : screen}
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}

function Screen({ route: shown }: { route: Route }): JSX.Element {
  const [page] = shown.path;
  if (!opensLevels(shown)) {
    if (page === undefined) return <Home />;
    if (page === "play" || page === "daily") return <StartRoute hash={shown.hash} />;
  }
  return <OtherScreen route={shown} />;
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
