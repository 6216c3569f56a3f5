import type { JSX } from "preact";
import { Page } from "../../../lib/ui/Page.tsx";

export function Waiting(): JSX.Element {
  return (
    <Page title="Event" class="problem-page">
      <h1>Calling the host…</h1>
      <p role="status">If this lasts, check that you are on the same network as the organiser.</p>
    </Page>
  );
}
