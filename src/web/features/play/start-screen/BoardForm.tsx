import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TWIST_CAMPAIGN } from "../../../../levels/twist-campaign-info.ts";
import { choosePractice, hasReached } from "../../../lib/db/level-progress.ts";
import type { Launcher } from "../game/launcher.ts";

const SECOND = `?campaign=${TWIST_CAMPAIGN.id}`;

/** Which levels are played: a link to the list, and in a campaign a level to practise. */
export function BoardForm({
  launcher: { hash, mode, levels, practice, levelsName },
}: {
  launcher: Launcher;
}): JSX.Element {
  const reached = useMemo(() => (mode.campaign ? levels.filter(hasReached) : []), [levels]);
  const isSecond = hash.includes(SECOND);
  return (
    <>
      <p class="setting">
        {mode.campaign ? "Levels" : "Board"}
        <a class="board-link" href={`#/levels?mode=${mode.id}`}>
          <bdi>{levelsName ?? "Standard"}</bdi> <span>Change</span>
        </a>
      </p>
      {mode.campaign && (
        <p class="setting">
          Or try
          <a class="board-link" href={`#/play/${mode.id}${isSecond ? "" : SECOND}`}>
            {isSecond ? "The first campaign" : TWIST_CAMPAIGN.name} <span>Open</span>
          </a>
        </p>
      )}
      {reached.length > 0 && (
        <label class="setting">
          Practise
          <select
            value={practice.value ? levels.indexOf(practice.value) : -1}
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
