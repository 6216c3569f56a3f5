import { computed, effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isSameGame } from "../../../../protocol/competition/settings.ts";
import { followRoom, room } from "../../../event/room.ts";
import type { Route } from "../../../route.ts";
import { eventGame, setEventGame } from "../../workshop/event-game.ts";
import { run, runAfresh } from "../../workshop/runs.ts";
import { Workshop } from "../../workshop/Workshop.tsx";
import { Waiting } from "../Waiting.tsx";
import { keepInStep } from "./entry.ts";
import { EntryCard } from "./EntryCard.tsx";
import { GamesPanel } from "./GamesPanel.tsx";
import { JoinPage } from "./JoinPage.tsx";
import { recover, token } from "./membership.ts";
import { isRestored } from "./own-work.ts";
import { StandingsPanel } from "./StandingsPanel.tsx";
import "./participant.css";

const TABS = [
  { label: "Standings", panel: <StandingsPanel /> },
  { label: "Games", panel: <GamesPanel /> },
];

const isReady = computed(() => eventGame.value !== null);

followRoom();
keepInStep();
effect(() => {
  const settings = room.value?.settings;
  untracked(() => {
    if (!settings || (eventGame.value && isSameGame(eventGame.value, settings))) return;
    setEventGame(settings);
    if (run.value) runAfresh();
  });
});

/** Joining, and after that the Workshop with the event in it. */
export function Participant({ route }: { route: Route }): JSX.Element {
  const link = route.query.get("token");
  useEffect(() => {
    if (link !== null) void recover(link);
  }, [link]);

  if (link !== null || !isReady.value) return <Waiting />;
  if (token.value === null) return <JoinPage code={route.query.get("code") ?? ""} />;
  if (!isRestored.value) return <Waiting />;
  return <Workshop title="Event" footer={<EntryCard />} moreTabs={TABS} />;
}
