import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findErrors } from "../../../levels/level-errors.ts";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import { MODES } from "../../../modes/index.ts";
import { text } from "../../../util/schema.ts";
import { counted } from "../../../util/text.ts";
import { go } from "../../lib/browser/route.ts";
import type { OwnCampaign, OwnLevel } from "../../lib/db/database.ts";
import {
  addCampaign,
  addLevel,
  BUILT_IN_LEVELS,
  campaignHash,
  campaignsWith,
  editorHash,
  levelsOf,
  ownCampaigns,
  ownLevels,
  playCampaignHash,
  removeLevel,
} from "../../lib/db/level-store.ts";
import { preference } from "../../lib/db/preference.ts";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { Icon, IconButton } from "../../lib/ui/Icon.tsx";
import { Page } from "../../lib/ui/Page.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { BIN } from "../../lib/ui/tool-icons.ts";
import { LevelPicture } from "./LevelPicture.tsx";
import { blankPlan } from "./shared/level-plans.ts";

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
  const cards = (levels: readonly OwnLevel[]): JSX.Element => (
    <ul class="level-cards">
      {levels.map((level) => (
        <LevelCard key={level.id} level={level} mode={mode} />
      ))}
    </ul>
  );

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
          cards(ownLevels.value.toReversed())
        ) : (
          <p class="empty">
            Draw one, copy one from below, or drop or paste a level here. Files from nSnake and
            GNOME Nibbles open too.
          </p>
        )}
      </section>
      <section>
        <header>
          <h2>Built-in levels</h2>
          <a href={`#/play/${mode}`}>Play the standard game</a>
        </header>
        {cards(BUILT_IN_LEVELS)}
      </section>
    </Page>
  );
}

function LevelCard({ level, mode }: { level: OwnLevel; mode: string }): JSX.Element {
  const [isDeleting, setIsDeleting] = useState(false);
  const { width, height } = level.plan;
  const name = nameOrDefault(level.plan.name);
  const isBuiltIn = BUILT_IN_LEVELS.includes(level);
  const isPlayable = findErrors(level.plan).length === 0;
  const copy = (): void => go(editorHash(addLevel({ ...level.plan, name: `My ${name}` })));
  const campaigns = campaignsWith(level).length;
  return (
    <li class="card level-card" aria-label={name}>
      <LevelPicture plan={level.plan} />
      <h3 dir="auto">{name}</h3>
      <p class="faint">{isPlayable ? `${width}×${height}` : "Draft"}</p>
      <div class="button-row">
        {isPlayable && (
          <a class="button" href={`#/play/${mode}?level=${encodeURIComponent(level.id)}`}>
            Play
          </a>
        )}
        {isBuiltIn ? (
          <button class="button" onClick={copy}>
            Edit a copy
          </button>
        ) : (
          <a class="button" href={editorHash(level)}>
            Edit
          </a>
        )}
        {!isBuiltIn && <IconButton icon={BIN} label="Delete" onClick={() => setIsDeleting(true)} />}
      </div>
      {isDeleting && (
        <ConfirmDialog
          title="Delete the level?"
          onConfirm={() => removeLevel(level)}
          onClose={() => setIsDeleting(false)}
        >
          <bdi>{name}</bdi> goes for good
          {campaigns > 0 && `, and leaves ${counted(campaigns, "campaign")}`}.
        </ConfirmDialog>
      )}
    </li>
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
