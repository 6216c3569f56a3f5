import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import { TWIST_CAMPAIGN } from "../../../levels/twist-campaign-info.ts";
import { campaign as campaignMode } from "../../../modes/campaign.ts";
import { MODES } from "../../../modes/index.ts";
import { TWIST_IDS } from "../../../twist-api/built-in-ids.ts";
import { itemAt } from "../../../util/lists.ts";
import { text } from "../../../util/schema.ts";
import { counted } from "../../../util/text.ts";
import { go } from "../../lib/browser/route.ts";
import type { OwnCampaign } from "../../lib/db/database.ts";
import {
  addCampaign,
  addLevel,
  BUILT_IN_LEVELS,
  campaignHash,
  editorHash,
  levelsOf,
  ownCampaigns,
  ownLevels,
  playCampaignHash,
} from "../../lib/db/level-store.ts";
import { preference } from "../../lib/db/preference.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { twistPoster } from "../../lib/twists/posters.ts";
import { Icon } from "../../lib/ui/Icon.tsx";
import { Page } from "../../lib/ui/Page.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { LevelCards } from "./LevelCards.tsx";
import { LevelPicture } from "./LevelPicture.tsx";
import { blankPlan } from "./shared/level-plans.ts";
import { TwistNames } from "./TwistNames.tsx";

const playAs = preference("levels.mode", text(100), "");

/** Every campaign and level that this browser has. `modeId` is the mode to play single levels in. */
export function LevelListPage({ modeId }: { modeId: string | null }): JSX.Element {
  const chosen = MODES.find(({ id }) => id === (modeId ?? playAs.value));
  const mode = (chosen ?? MODES.find((one) => one.campaign))?.id ?? "";
  const setMode = (id: string): void => {
    playAs.value = id;
    // Or coming back to this page would bring back the mode in its address.
    if (modeId !== null) location.replace("#/levels");
  };

  return (
    <Page title="Levels" class="levels">
      <header>
        <h1>Levels</h1>
        <div class="level-actions">
          <button class="button primary" onClick={() => go(editorHash(addLevel(blankPlan())))}>
            <Icon name="plus" /> New level
          </button>
          <button class="button" onClick={() => go(campaignHash(addCampaign("My campaign", [])))}>
            <Icon name="plus" /> New campaign
          </button>
          <OpenButton label="Open a file" />
        </div>
      </header>
      {ownCampaigns.value.length > 0 && (
        <section>
          <h2>Your campaigns</h2>
          <ul class="level-cards">
            {ownCampaigns.value.toReversed().map((campaign) => (
              <CampaignCard key={campaign.id} campaign={campaign} />
            ))}
          </ul>
        </section>
      )}
      <section>
        <header>
          <h2>Your levels</h2>
          <label class="play-as">
            Play a level as
            <Select
              value={mode}
              options={MODES.map(({ id, title }) => [id, title])}
              onChoose={setMode}
            />
          </label>
        </header>
        {ownLevels.value.length > 0 ? (
          <LevelCards levels={ownLevels.value.toReversed()} mode={mode} />
        ) : (
          <p class="empty">
            Draw one, copy one from below, or drop or paste a level here. Files from nSnake and
            GNOME Nibbles open too.
          </p>
        )}
      </section>
      <BuiltInCampaigns />
      <section>
        <header>
          <h2>Built-in levels</h2>
          <a href={`#/play/${mode}`}>Play the standard game</a>
        </header>
        <LevelCards levels={BUILT_IN_LEVELS} mode={mode} />
      </section>
    </Page>
  );
}

function CampaignCard({ campaign }: { campaign: OwnCampaign }): JSX.Element {
  const levels = levelsOf(campaign);
  const name = nameOrDefault(campaign.name);
  return (
    <li class="card level-card" aria-label={name}>
      {levels[0] ? <LevelPicture plan={levels[0].plan} /> : <div class="level-picture" />}
      <h3 dir="auto">{name}</h3>
      <p class="faint">{counted(levels.length, "level")}</p>
      <TwistNames plans={levels.map(({ plan }) => plan)} />
      <div class="button-row">
        {levels.length > 0 && (
          <a class="button" href={playCampaignHash(campaign)}>
            Play
          </a>
        )}
        <a class="button" href={campaignHash(campaign)}>
          Edit
        </a>
      </div>
    </li>
  );
}

function BuiltInCampaigns(): JSX.Element {
  const poster = useMemo(() => ({ scene: twistPoster("keys"), progress: 1 }), []);
  return (
    <section>
      <h2>Built-in campaigns</h2>
      <ul class="level-cards">
        <li class="card level-card" aria-label={campaignMode.title}>
          <LevelPicture plan={itemAt(BUILT_IN_LEVELS, 0).plan} />
          <h3>{campaignMode.title}</h3>
          <p class="faint">{counted(BUILT_IN_LEVELS.length, "level")}</p>
          <small class="twist-names">Walls, portals and tunnels</small>
          <div class="button-row">
            <a class="button" href={`#/play/${campaignMode.id}`}>
              Play
            </a>
          </div>
        </li>
        <li class="card level-card" aria-label={TWIST_CAMPAIGN.name}>
          <div class="level-picture" aria-hidden="true">
            <GameBoard still frame={() => poster} label={TWIST_CAMPAIGN.name} />
          </div>
          <h3>{TWIST_CAMPAIGN.name}</h3>
          <p class="faint">{counted(TWIST_IDS.length, "level")}</p>
          <small class="twist-names">A new twist in each</small>
          <div class="button-row">
            <a class="button" href={playCampaignHash(TWIST_CAMPAIGN)}>
              Play
            </a>
            <a class="button" href={campaignHash(TWIST_CAMPAIGN)}>
              Its levels
            </a>
          </div>
        </li>
      </ul>
    </section>
  );
}
