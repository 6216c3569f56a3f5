import type { JSX } from "preact";
import { TWIST_CAMPAIGN } from "../../../levels/twist-campaign-info.ts";
import type { OwnLevel } from "../../lib/db/database.ts";
import { playCampaignHash } from "../../lib/db/level-store.ts";
import { Page } from "../../lib/ui/Page.tsx";
import { campaign } from "../../../modes/campaign.ts";
import { LevelCards } from "./LevelCards.tsx";

/** The levels of our second campaign, each to play alone or to copy. */
export function TwistCampaignPage({ levels }: { levels: readonly OwnLevel[] }): JSX.Element {
  return (
    <Page title={TWIST_CAMPAIGN.name} class="levels">
      <header>
        <h1>{TWIST_CAMPAIGN.name}</h1>
        <a class="button primary" href={playCampaignHash(TWIST_CAMPAIGN)}>
          Play the campaign
        </a>
      </header>
      <section>
        <h2>Its levels</h2>
        <LevelCards levels={levels} mode={campaign.id} />
      </section>
      <a href="#/levels">All levels</a>
    </Page>
  );
}
