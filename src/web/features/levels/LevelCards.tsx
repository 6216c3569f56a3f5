import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findErrors } from "../../../levels/level-errors.ts";
import { nameOrDefault } from "../../../levels/level-plan.ts";
import { counted } from "../../../util/text.ts";
import { go } from "../../lib/browser/route.ts";
import type { OwnLevel } from "../../lib/db/database.ts";
import {
  addLevel,
  campaignsWith,
  editorHash,
  ownLevels,
  removeLevel,
} from "../../lib/db/level-store.ts";
import { ConfirmDialog } from "../../lib/ui/ConfirmDialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { BIN } from "../../lib/ui/tool-icons.ts";
import { LevelPicture } from "./LevelPicture.tsx";
import { TwistNames } from "./TwistNames.tsx";

/** `mode` is the id of the mode to play one in. */
export function LevelCards({
  levels,
  mode,
}: {
  levels: readonly OwnLevel[];
  mode: string;
}): JSX.Element {
  return (
    <ul class="level-cards">
      {levels.map((level) => (
        <LevelCard key={level.id} level={level} mode={mode} />
      ))}
    </ul>
  );
}

function LevelCard({ level, mode }: { level: OwnLevel; mode: string }): JSX.Element {
  const [isDeleting, setIsDeleting] = useState(false);
  const { width, height } = level.plan;
  const name = nameOrDefault(level.plan.name);
  const isBuiltIn = !ownLevels.value.includes(level);
  const isPlayable = findErrors(level.plan).length === 0;
  const copy = (): void => go(editorHash(addLevel({ ...level.plan, name: `My ${name}` })));
  const campaigns = campaignsWith(level).length;
  return (
    <li class="card level-card" aria-label={name}>
      <LevelPicture plan={level.plan} />
      <h3 dir="auto">{name}</h3>
      <p class="faint">{isPlayable ? `${width}×${height}` : "Draft"}</p>
      <TwistNames plans={[level.plan]} />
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
