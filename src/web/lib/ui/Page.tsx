import type { ComponentChildren, JSX } from "preact";
import { hostsCompetition } from "../api/server.ts";
import { useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";
import "./page.css";

const NAV_LINKS = [
  hostsCompetition
    ? { hash: "#/event", label: "Event", icon: "code" as const }
    : { hash: "#/workshop", label: "Workshop", icon: "code" as const },
  { hash: "#/levels", label: "Levels", icon: "levels" },
  { hash: "#/history", label: "History", icon: "chart" },
  { hash: "#/replay", label: "Replays", icon: "replay" },
  { hash: "#/settings", label: "Settings", icon: "settings" },
] as const;

interface PageProps {
  /** Null on the home screen. */
  title: string | null;
  class?: string;
  children: ComponentChildren;
}

/** The frame round every screen but a game. */
export function Page({ title, class: className = "", children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <div class="page">
      <header class="site-header">
        <a class="brand" href="#/">
          <img src="./icon.svg" alt="" width="32" height="32" />
          Snakeyard
        </a>
        <nav>
          {NAV_LINKS.map(({ hash, label, icon }) => (
            <a key={hash} class="button quiet" href={hash} aria-current={label === title && "page"}>
              <Icon name={icon} />
              <span>{label}</span>
            </a>
          ))}
        </nav>
      </header>
      <main class={className}>{children}</main>
    </div>
  );
}

/** A page for an address that leads nowhere. */
export function ErrorPage({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Page title={title} class="problem-page">
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <a class="button primary" href="#/">
        Back to the modes
      </a>
    </Page>
  );
}

export function NotFoundPage(): JSX.Element {
  return <ErrorPage title="Nothing here" message="Snakeyard has no page at this address." />;
}
