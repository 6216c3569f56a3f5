import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Contest } from "../../play/contests.ts";
import { choosePractice, hasReached } from "../../play/practice.ts";

/** Which levels are played: a way to the shelf, and in a campaign a level to practise. */
export function BoardForm({
  contest: { hash, mode, levels, practice, levelsName },
}: {
  contest: Contest;
}): JSX.Element {
  const reached = useMemo(() => (mode.campaign ? levels.filter(hasReached) : []), [levels]);
  return (
    <>
      <p class="setting">
        {mode.campaign ? "Levels" : "Board"}
        <a class="board-link" href={`#/levels?mode=${mode.id}`}>
          <bdi>{levelsName ?? "Standard"}</bdi> <span>Change</span>
        </a>
      </p>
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
