import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { modeNamed } from "../../../../modes/index.ts";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { counted } from "../../../../util/text.ts";
import type { Route } from "../../../lib/browser/route.ts";
import { useTitle, useWindowEvent } from "../../../lib/ui/hooks.ts";
import { ErrorPage } from "../../../lib/ui/Page.tsx";
import { Tabs } from "../../../lib/ui/Tabs.tsx";
import { EnterRoomButton } from "../shared/EnterRoomButton.tsx";
import { competition, followCompetition } from "../shared/live-competition.ts";
import { twistNamesOf } from "../shared/twist-names.ts";
import { Waiting } from "../shared/Waiting.tsx";
import { ConfirmButton } from "./ConfirmButton.tsx";
import { FinalPanel } from "./FinalPanel.tsx";
import { InvitePanel, ProjectorLink } from "./InvitePanel.tsx";
import {
  followOverview,
  forgetToken,
  isLockedOut,
  overview,
  overviewError,
  type PanelProps,
  sendChange,
  tryToken,
} from "./organiser-api.ts";
import { PeoplePanel } from "./PeoplePanel.tsx";
import { ResultsPanel } from "./ResultsPanel.tsx";
import { SettingsPanel, type UnsavedSettings } from "./SettingsPanel.tsx";
import { TwistTroubleNotice } from "./TwistTroubleNotice.tsx";
import "./organiser.css";

const LOCKED_OUT =
  "This page opens with the organiser's link. “snakeyard host” prints it in the terminal.";

export function Organiser({ route }: { route: Route }): JSX.Element {
  const given = route.query.get("token");
  useLayoutEffect(() => {
    // The address is replaced, as this screen may be on the projector.
    if (given !== null) void tryToken(given).then(() => location.replace("#/event/organiser"));
  }, [given]);
  return given === null ? <OrganiserPage /> : <Waiting />;
}

/** It has no site header, whose links would lead away with no way back. */
function OrganiserPage(): JSX.Element {
  useTitle("Organiser");
  useEffect(followCompetition, []);
  useEffect(followOverview, []);
  if (isLockedOut.value) return <ErrorPage title="For the organiser" message={LOCKED_OUT} />;
  const errorText = overviewError.value
    ? `${overviewError.value} Is “snakeyard host” still running? This page keeps trying.`
    : overview.value?.trouble;
  return (
    <main class="page organiser">
      {competition.value && overview.value ? (
        <OrganiserTabs
          key={competition.value.id}
          competition={competition.value}
          overview={overview.value}
        />
      ) : (
        <h1>Reaching the host…</h1>
      )}
      {errorText && (
        <p class="host-warning error" role="alert">
          {errorText}
        </p>
      )}
    </main>
  );
}

/** By event. They are kept here, so that a look at another tab or at the room loses nothing. */
const drafts = new Map<CompetitionState["id"], Signal<UnsavedSettings>>();

function OrganiserTabs(event: PanelProps): JSX.Element {
  const { settings, standings, joined, isSettling, final } = event.competition;
  const chosen = useSignal(final || isSettling ? "Final" : "Get people in");
  const draft = drafts.get(event.competition.id) ?? signal<UnsavedSettings>({});
  drafts.set(event.competition.id, draft);
  const facts = [
    "You are the organiser",
    [modeNamed(settings.mode).title, ...twistNamesOf(settings)].join(" + "),
    counted(joined, "person", "people"),
    counted(standings.length, "bot"),
    counted(event.overview.games, "ladder game"),
  ];
  const isUnsaved = Object.keys(draft.value).length > 0;
  useWindowEvent("beforeunload", (unloading) => isUnsaved && unloading.preventDefault());
  return (
    <>
      <header>
        <div>
          <h1 dir="auto">{settings.name}</h1>
          <p class="faint">{facts.join(" · ")}</p>
        </div>
        <div class="organiser-actions">
          <EnterRoomButton getTicket={() => sendChange("POST", "/room")}>
            {final?.stage === "over"
              ? "Play the winner in a room"
              : event.competition.hasOpenRoom
                ? "Go to the room"
                : "Open a room to play in"}
          </EnterRoomButton>
          <ProjectorLink code={event.overview.code} class="button primary">
            Open the projector page
          </ProjectorLink>
        </div>
      </header>
      {event.overview.twistTrouble && <TwistTroubleNotice trouble={event.overview.twistTrouble} />}
      <Tabs
        chosen={chosen}
        tabs={[
          { label: "Get people in", panel: <InvitePanel {...event} /> },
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
      <footer>
        <ConfirmButton label="Sign out" work={forgetToken}>
          The event goes on, and this browser can no longer manage it. To come back, open the
          organiser's link that “snakeyard host” printed.
        </ConfirmButton>
      </footer>
    </>
  );
}
