import type { JSX } from "preact";
import type { Route } from "../../route.ts";
import { server } from "../../storage/server.ts";
import { NothingHere, Problem } from "../../ui/Page.tsx";

const NO_HOST =
  "An event runs on its organiser's computer. To join one, open the address on its projector. " +
  "To start one, run “snakeyard host”.";

export function EventRoute({ route }: { route: Route }): JSX.Element {
  if (!server?.hostsEvent) return <Problem title="No event here" message={NO_HOST} />;
  switch (route.path[1]) {
    default:
      return <NothingHere />;
  }
}
