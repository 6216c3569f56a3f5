import type { JSX } from "preact";
import { MODES } from "../../../modes/index.ts";
import { Page } from "../../ui/Page.tsx";
import { ModeCard } from "./ModeCard.tsx";
import "./home.css";

export function Home(): JSX.Element {
  return (
    <Page title={null}>
      <h1>Pick a game</h1>
      <ul class="mode-cards">
        {MODES.map((mode) => (
          <ModeCard key={mode.id} mode={mode} />
        ))}
      </ul>
    </Page>
  );
}
