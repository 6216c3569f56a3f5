import type { JSX } from "preact";
import type { Launcher } from "../game/launcher.ts";
import { useOtherModes } from "../use-other-modes.ts";

/** Which levels are played: a link to the list, and in a campaign a level to practise. */
export function BoardForm({
  launcher: { hash, mode, levels, practice, levelsName },
}: {
  launcher: Launcher;
}): JSX.Element {
  const code = useOtherModes(mode.campaign !== undefined);
  return (
    <>
      <p class="setting">
        {mode.campaign ? "Levels" : "Board"}
        <a class="board-link" href={`#/levels?mode=${mode.id}`}>
          <bdi>{levelsName ?? "Standard"}</bdi> <span>Change</span>
        </a>
      </p>
      {mode.campaign && code && code !== "failed" && (
        <code.CampaignFields
          hash={hash}
          modeId={mode.id}
          levels={levels}
          practised={practice.value}
        />
      )}
    </>
  );
}
