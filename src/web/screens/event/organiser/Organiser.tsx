import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { counted } from "../../../../util/text.ts";
import { modeNamed } from "../../../../modes/index.ts";
import { followRoom, room } from "../../../event/room.ts";
import type { Route } from "../../../route.ts";
import { useTitle } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/Page.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { Waiting } from "../Waiting.tsx";
import { FinalPanel } from "./FinalPanel.tsx";
import { GetInPanel, ProjectorLink } from "./GetInPanel.tsx";
import { followOverview, isLockedOut, outage, overview, tryToken } from "./office.ts";
import type { PanelProps } from "./panel.ts";
import { PeoplePanel } from "./PeoplePanel.tsx";
import { ResultsPanel } from "./ResultsPanel.tsx";
import { type Draft, SettingsPanel } from "./SettingsPanel.tsx";
import "./organiser.css";

const LOCKED_OUT =
  "This page opens with the organiser's link. “snakeyard host” prints it in the terminal.";

export function Organiser({ route }: { route: Route }): JSX.Element {
  const given = route.query.get("token");
  useLayoutEffect(() => {
    // The address is replaced, as this screen may be on the projector.
    if (given !== null) void tryToken(given).then(() => location.replace("#/event/organiser"));
  }, [given]);
  return given === null ? <Office /> : <Waiting />;
}

/** It has no masthead, whose links would lead away with no way back. */
function Office(): JSX.Element {
  useTitle("Organiser");
  useEffect(followRoom, []);
  useEffect(followOverview, []);
  if (isLockedOut.value) return <Problem title="For the organiser" message={LOCKED_OUT} />;
  const trouble = outage.value
    ? `${outage.value} Is “snakeyard host” still running? This page keeps trying.`
    : overview.value?.trouble;
  return (
    <main class="page organiser">
      {trouble && (
        <p class="host-warning error" role="alert">
          {trouble}
        </p>
      )}
      {room.value && overview.value ? (
        <Desk key={room.value.id} room={room.value} overview={overview.value} />
      ) : (
        <h1>Reaching the host…</h1>
      )}
    </main>
  );
}

function Desk(event: PanelProps): JSX.Element {
  const { settings, standings, joined, isSettling, final } = event.room;
  const chosen = useSignal(final || isSettling ? "Final" : "Get people in");
  // It is kept here, so that a look at another tab loses nothing.
  const draft = useSignal<Draft>({});
  const facts = [
    "You are the organiser",
    modeNamed(settings.mode).title,
    counted(joined, "person", "people"),
    counted(standings.length, "bot"),
    counted(event.overview.games, "ladder game"),
  ];
  const isUnsaved = Object.keys(draft.value).length > 0;
  return (
    <>
      <header>
        <div>
          <h1 dir="auto">{settings.name}</h1>
          <p class="faint">{facts.join(" · ")}</p>
        </div>
        <ProjectorLink code={event.overview.code} class="button primary">
          Open the projector page
        </ProjectorLink>
      </header>
      <Tabs
        chosen={chosen}
        tabs={[
          { label: "Get people in", panel: <GetInPanel {...event} /> },
          { label: "People", panel: <PeoplePanel {...event} /> },
          {
            label: "Settings",
            badge: isUnsaved && <span class="tag">not saved</span>,
            panel: <SettingsPanel {...event} draft={draft} />,
          },
          { label: "Final", panel: <FinalPanel {...event} /> },
          { label: "Results", panel: <ResultsPanel {...event} /> },
        ]}
      />
    </>
  );
}
