import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../engine/input-error.ts";
import { findErrors } from "../../../levels/level-errors.ts";
import { MODES } from "../../../modes/index.ts";
import { OpenLevels } from "../../own-levels/opening.tsx";
import { blankPlan } from "../../own-levels/plans.ts";
import * as shelf from "../../own-levels/shelf.ts";
import { go } from "../../route.ts";
import type { OwnCampaign, OwnLevel } from "../../storage/database.ts";
import { ConfirmDeletion } from "../../ui/ConfirmDeletion.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { BIN } from "../../ui/tool-icons.ts";
import { LevelPicture } from "./LevelPicture.tsx";

/** Every campaign and level that this browser has. `modeId` is the mode to play single levels in. */
export function ShelfPage({ modeId }: { modeId: string | null }): JSX.Element {
  const usual = MODES.find(({ id }) => id === modeId) ?? MODES.find((one) => one.campaign);
  const [mode, setMode] = useState(usual?.id ?? "");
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
          <button
            class="button primary"
            onClick={() => go(shelf.editorHash(shelf.addLevel(blankPlan())))}
          >
            <Icon name="plus" /> New level
          </button>
          <button
            class="button"
            onClick={() => go(shelf.campaignHash(shelf.addCampaign("My campaign", [])))}
          >
            <Icon name="plus" /> New campaign
          </button>
          <OpenLevels />
        </div>
      </header>
      {shelf.ownCampaigns.value.length > 0 && (
        <section>
          <h2>Your campaigns</h2>
          <ul class="level-cards">
            {shelf.ownCampaigns.value.toReversed().map((campaign) => (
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
            <select value={mode} onChange={(event) => setMode(event.currentTarget.value)}>
              {MODES.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        </header>
        {shelf.ownLevels.value.length > 0 ? (
          cards(shelf.ownLevels.value.toReversed())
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
        {cards(shelf.BUILT_IN)}
      </section>
    </Page>
  );
}

function LevelCard({ level, mode }: { level: OwnLevel; mode: string }): JSX.Element {
  const [isDeleting, setIsDeleting] = useState(false);
  const { name, width, height } = level.plan;
  const isBuiltIn = shelf.BUILT_IN.includes(level);
  const isPlayable = findErrors(level.plan).length === 0;
  const copy = (): void =>
    go(shelf.editorHash(shelf.addLevel({ ...level.plan, name: `My ${name}` })));
  const campaigns = shelf.campaignsWith(level).length;
  return (
    <li class="card level-card" aria-label={name}>
      <LevelPicture plan={level.plan} />
      <h3>{name}</h3>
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
          <a class="button" href={shelf.editorHash(level)}>
            Edit
          </a>
        )}
        {!isBuiltIn && <IconButton icon={BIN} label="Delete" onClick={() => setIsDeleting(true)} />}
      </div>
      {isDeleting && (
        <ConfirmDeletion
          noun="level"
          onDelete={() => shelf.removeLevel(level)}
          onClose={() => setIsDeleting(false)}
        >
          <bdi>{name}</bdi> goes for good
          {campaigns > 0 && `, and leaves ${counted(campaigns, "campaign")}`}.
        </ConfirmDeletion>
      )}
    </li>
  );
}

function CampaignCard({ campaign }: { campaign: OwnCampaign }): JSX.Element {
  const levels = shelf.levelsOf(campaign);
  return (
    <li class="card level-card" aria-label={campaign.name}>
      {levels[0] ? <LevelPicture plan={levels[0].plan} /> : <div class="level-picture" />}
      <h3>{campaign.name}</h3>
      <p class="faint">{counted(levels.length, "level")}</p>
      <div class="button-row">
        {levels.length > 0 && (
          <a class="button" href={shelf.playCampaignHash(campaign)}>
            Play
          </a>
        )}
        <a class="button" href={shelf.campaignHash(campaign)}>
          Edit
        </a>
      </div>
    </li>
  );
}
