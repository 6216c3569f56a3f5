import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Page } from "../../lib/ui/Page.tsx";
import { leaveGame } from "../play/index.ts";
import { followRoom, room } from "./shared/live-room.ts";
import { Waiting } from "./shared/Waiting.tsx";

const showsArcade = computed(() => room.value?.settings.showsArcade);

/** Shows games to play by hand only while the organiser allows them. */
export function ArcadeGate({ children }: { children: ComponentChildren }): JSX.Element {
  useEffect(followRoom, []);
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
