import type { JSX } from "preact";
import { announcement, dismiss, notices } from "./messages.ts";
import { type Route, route } from "./route.ts";
import { Home } from "./screens/home/Home.tsx";
import { PlayRoute } from "./screens/PlayRoute.tsx";
import { IconButton } from "./ui/Icon.tsx";
import { Problem } from "./ui/Page.tsx";

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <Screen key={route.value.hash} {...route.value} />
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}

function Screen({ path, query }: Route): JSX.Element {
  switch (path[0]) {
    case undefined:
      return <Home />;
    case "play":
      return <PlayRoute modeId={path[1] ?? ""} seed={query.get("seed")} />;
    default:
      return <Problem title="Nothing here" message="Snakeyard has no page at this address." />;
  }
}

function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <p class="notice" key={notice}>
          {notice}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </p>
      ))}
    </div>
  );
}
