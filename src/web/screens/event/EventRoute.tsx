import type { JSX } from "preact";
import type { Route } from "../../route.ts";
import { hostsEvent } from "../../storage/server.ts";
import { lazy } from "../../ui/lazy.tsx";
import { NothingHere, Problem } from "../../ui/Page.tsx";

const Participant = lazy(async () => (await import("./participant/Participant.tsx")).Participant);
const Organiser = lazy(async () => (await import("./organiser/Organiser.tsx")).Organiser);
const ProjectorPage = lazy(
  async () => (await import("./projector/ProjectorPage.tsx")).ProjectorPage,
);

const NO_HOST =
  "An event runs on its organiser's computer. To join one, open the address on its projector. " +
  "To start one, run “snakeyard host”.";

export function EventRoute({ route }: { route: Route }): JSX.Element {
  if (!hostsEvent) return <Problem title="No event here" message={NO_HOST} />;
  switch (route.path[1]) {
    case undefined:
      return <Participant route={route} />;
    case "organiser":
      return <Organiser route={route} />;
    case "projector":
      return <ProjectorPage route={route} />;
    default:
      return <NothingHere />;
  }
}
