import { computed, effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../../../util/errors.ts";
import { notify } from "../../../lib/browser/notices.ts";
import type { Route } from "../../../lib/browser/route.ts";
import { fixGame, receiveAssignment, setDefaultLanguage, Workshop } from "../../workshop/index.ts";
import { eventAssignment } from "../shared/event-assignment.ts";
import { eventSettings, eventTwists } from "../shared/event-twists.ts";
import { followCompetition } from "../shared/live-competition.ts";
import { Waiting } from "../shared/Waiting.tsx";
import { openBotRejection, syncEntry } from "./entry-sync.ts";
import { EntryCard } from "./EntryCard.tsx";
import { GamesPanel } from "./GamesPanel.tsx";
import { JoinPage } from "./JoinPage.tsx";
import { recover, token } from "./membership.ts";
import { StandingsPanel } from "./StandingsPanel.tsx";
import { TwistsPanel } from "./TwistsPanel.tsx";
import { isRestored } from "./work-sync.ts";
import "./participant.css";

const TABS = [
  { label: "Standings", panel: <StandingsPanel /> },
  { label: "Games", panel: <GamesPanel /> },
];

const TABS_WITH_TWISTS = [...TABS, { label: "Twists", panel: <TwistsPanel /> }];

const isReady = computed(() => eventSettings.value !== null);

followCompetition();
syncEntry();
effect(() => {
  const settings = eventSettings.value;
  if (!settings) return;
  setDefaultLanguage(settings.language);
  untracked(() => fixGame(settings));
});
effect(() => {
  const text = eventAssignment.value;
  // Only restored work shows whether they have begun it.
  if (text === null || !isRestored.value || !isReady.value) return;
  untracked(() => receiveAssignment(text)).catch((error: unknown) =>
    notify(`The assignment can't be opened. ${messageOf(error)}`),
  );
});

/** Joining, and after that the Workshop with the competition in it. */
export function ParticipantPage({ route }: { route: Route }): JSX.Element {
  const link = route.query.get("token");
  useEffect(() => {
    if (link !== null) void recover(link);
  }, [link]);

  if (link !== null || !isReady.value) return <Waiting />;
  if (token.value === null) return <JoinPage code={route.query.get("code") ?? ""} />;
  if (!isRestored.value) return <Waiting />;
  return (
    <Workshop
      title="Event"
      footer={<EntryCard />}
      moreTabs={eventTwists.value?.length ? TABS_WITH_TWISTS : TABS}
      rejected={openBotRejection.value}
    />
  );
}
