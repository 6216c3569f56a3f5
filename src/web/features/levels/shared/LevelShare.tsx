import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCampaign } from "../../../../levels/level-file.ts";
import type { LevelPlan } from "../../../../levels/level-plan.ts";
import { writeLevel } from "../../../../levels/write-level.ts";
import { download } from "../../../lib/browser/files.ts";
import { ShareDialog } from "../../../lib/sharing/ShareDialog.tsx";
import { Icon } from "../../../lib/ui/Icon.tsx";
import { DOWNLOAD, SHARE } from "../../../lib/ui/tool-icons.ts";

interface LevelShareProps {
  name: string;
  plans: readonly LevelPlan[];
  kind: "level" | "campaign";
}

/** A level or a campaign leaves as a text file, or as a link that holds that text. */
export function LevelShare({ name, plans, kind }: LevelShareProps): JSX.Element {
  const [shared, setShared] = useState<string | null>(null);
  const text = (): string =>
    kind === "campaign" ? formatCampaign(name, plans) : plans.map(writeLevel).join("");
  const disabled = plans.length === 0;
  return (
    <>
      <button
        class="button"
        title="Download"
        disabled={disabled}
        onClick={() => download(`${name.trim() || kind}.txt`, text())}
      >
        <Icon name={DOWNLOAD} /> Download
      </button>
      <button class="button" title="Share" disabled={disabled} onClick={() => setShared(text())}>
        <Icon name={SHARE} /> Share
      </button>
      {shared !== null && (
        <ShareDialog
          noun={kind}
          route="#/levels?open="
          text={shared}
          onClose={() => setShared(null)}
        />
      )}
    </>
  );
}
