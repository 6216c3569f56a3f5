import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { followRoom, room } from "../../event/room.ts";
import { leaveGame } from "../../play/current-game.ts";
import { Page } from "../../ui/Page.tsx";
import { Waiting } from "./Waiting.tsx";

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
