/** The buttons that a local game's toolbar and a room's have in common. */
import type { JSX } from "preact";
import { showsPad } from "../input/touch-pad-setting.ts";
import { isMuted, toggleMute } from "../sound/mute.ts";
import { IconButton } from "../ui/Icon.tsx";

export function PadButton(): JSX.Element {
  return (
    <IconButton
      icon="pad"
      label="Show a direction pad"
      pressed={showsPad.value}
      onClick={() => (showsPad.value = !showsPad.value)}
    />
  );
}

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      icon={isMuted.value ? "muted" : "sound"}
      label={isMuted.value ? "Unmute" : "Mute"}
      onClick={toggleMute}
    />
  );
}
