import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayableLevel } from "../../../../levels/level.ts";
import { TWIST_CAMPAIGN } from "../../../../levels/twist-campaign-info.ts";
import { choosePractice, hasReached } from "../../../lib/db/level-progress.ts";

const SECOND = `?campaign=${TWIST_CAMPAIGN.id}`;

interface CampaignFieldsProps {
  /** Of the start screen. */
  hash: string;
  modeId: string;
  levels: readonly PlayableLevel[];
  practised?: PlayableLevel;
}

/** A link to the other campaign, and a level to practise. */
export function CampaignFields({
  hash,
  modeId,
  levels,
  practised,
}: CampaignFieldsProps): JSX.Element {
  const reached = useMemo(() => levels.filter(hasReached), [levels]);
  const isSecond = hash.includes(SECOND);
  return (
    <>
      <p class="setting">
        Or try
        <a class="board-link" href={`#/play/${modeId}${isSecond ? "" : SECOND}`}>
          {isSecond ? "The first campaign" : TWIST_CAMPAIGN.name} <span>Open</span>
        </a>
      </p>
      {reached.length > 0 && (
        <label class="setting">
          Practise
          <select
            value={practised ? levels.indexOf(practised) : -1}
            onChange={(event) => choosePractice(hash, levels[Number(event.currentTarget.value)])}
          >
            <option value={-1}>No: the whole campaign</option>
            {reached.map((level) => (
              <option key={level} value={levels.indexOf(level)}>
                {levels.indexOf(level) + 1}. {level.name} (unranked)
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
