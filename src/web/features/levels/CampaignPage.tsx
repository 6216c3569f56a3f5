import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findErrors } from "../../../levels/level-errors.ts";
import { LEVEL_LIMITS } from "../../../levels/level-limits.ts";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import { itemAt } from "../../../util/lists.ts";
import { go } from "../../lib/browser/route.ts";
import type { OwnCampaign, OwnLevel } from "../../lib/db/database.ts";
import {
  BUILT_IN_LEVELS,
  editorHash,
  levelsOf,
  levelWithId,
  ownLevels,
  plansOf,
  playCampaignHash,
  removeCampaign,
  saveCampaign,
} from "../../lib/db/level-store.ts";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { Page } from "../../lib/ui/Page.tsx";
import { BIN } from "../../lib/ui/tool-icons.ts";
import { LevelPicture } from "./LevelPicture.tsx";
import { LevelShare } from "./shared/LevelShare.tsx";
import { TwistNames } from "./TwistNames.tsx";

const UP = "M5 14.5l7-7 7 7";
const DOWN = "M5 9.5l7 7 7-7";

/** Puts levels in order under a name. */
export function CampaignPage({ campaign }: { campaign: OwnCampaign }): JSX.Element {
  const [isDeleting, setIsDeleting] = useState(false);
  const levels = levelsOf(campaign);
  const name = nameOrDefault(campaign.name);
  const setLevels = (changed: readonly OwnLevel[]): void =>
    saveCampaign({ ...campaign, levels: changed.map(({ id }) => id) });
  const swap = (a: number, b: number): void =>
    setLevels(levels.with(a, itemAt(levels, b)).with(b, itemAt(levels, a)));
  const remove = (): void => {
    go("#/levels");
    removeCampaign(campaign);
  };

  return (
    <Page title={name} class="levels campaign-page">
      <header>
        <h1>Campaign</h1>
        {levels.length > 0 && (
          <a class="button primary" href={playCampaignHash(campaign)}>
            Play
          </a>
        )}
      </header>
      <div class="level-actions">
        <LevelShare kind="campaign" name={name} plans={plansOf(campaign)} />
        <IconButton icon={BIN} label="Delete the campaign" onClick={() => setIsDeleting(true)} />
      </div>
      <div class="card">
        <label class="setting">
          Name
          <input
            type="text"
            value={campaign.name}
            maxLength={LEVEL_LIMITS.nameLength}
            onBlur={() => campaign.name.trim() || saveCampaign({ ...campaign, name })}
            onInput={(event) => saveCampaign({ ...campaign, name: event.currentTarget.value })}
          />
        </label>
        <ol class="campaign-levels">
          {levels.map((level, index) => (
            <li key={`${level.id} ${levels.slice(0, index).filter((one) => one === level).length}`}>
              <span class="faint">{index + 1}</span>
              <LevelPicture plan={level.plan} />
              <LevelName level={level} />
              <IconButton
                icon={UP}
                label={`Move level ${index + 1} up`}
                data-repeats
                disabled={index === 0}
                onClick={() => swap(index, index - 1)}
              />
              <IconButton
                icon={DOWN}
                label={`Move level ${index + 1} down`}
                data-repeats
                disabled={index === levels.length - 1}
                onClick={() => swap(index, index + 1)}
              />
              <IconButton
                icon="close"
                label={`Take level ${index + 1} out`}
                onClick={() => setLevels(levels.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
        {levels.length === 0 && (
          <p class="faint campaign-advice">
            Add levels, in the order in which they are to be played.
          </p>
        )}
        <AddLevel
          isFull={levels.length >= LEVEL_LIMITS.levels}
          onAdd={(level) => setLevels([...levels, level])}
        />
      </div>
      <a href="#/levels">All levels</a>
      {isDeleting && (
        <ConfirmDialog
          title="Delete the campaign?"
          onConfirm={remove}
          onClose={() => setIsDeleting(false)}
        >
          The list <bdi>{name}</bdi> goes for good. Its levels stay.
        </ConfirmDialog>
      )}
    </Page>
  );
}

function LevelName({ level }: { level: OwnLevel }): JSX.Element {
  const name = <bdi>{nameOrDefault(level.plan.name)}</bdi>;
  return (
    <p>
      {BUILT_IN_LEVELS.includes(level) ? name : <a href={editorHash(level)}>{name}</a>}
      {findErrors(level.plan).length > 0 && <small class="error"> can't be played yet</small>}
      <TwistNames plans={[level.plan]} />
    </p>
  );
}

function AddLevel({
  isFull,
  onAdd,
}: {
  isFull: boolean;
  onAdd: (level: OwnLevel) => void;
}): JSX.Element {
  const groups = { Yours: ownLevels.value.toReversed(), "Built in": BUILT_IN_LEVELS };
  const [chosenId, setChosenId] = useState<string | null>(null);
  const chosen = levelWithId(chosenId) ?? Object.values(groups).flat()[0];
  if (isFull) return <p class="faint">A campaign has at most {LEVEL_LIMITS.levels} levels.</p>;
  return (
    <div class="add-level">
      <select
        aria-label="The level to add"
        value={chosen?.id}
        onChange={(event) => setChosenId(event.currentTarget.value)}
      >
        {Object.entries(groups).map(([label, levels]) => (
          <optgroup key={label} label={label}>
            {levels.map(({ id, plan }) => (
              <option key={id} value={id}>
                {nameOrDefault(plan.name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <button class="button" onClick={() => chosen && onAdd(chosen)}>
        Add
      </button>
    </div>
  );
}
