import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Direction } from "../../../../engine/types.ts";
import type { RoomClient } from "../../../../netcode/room-client.ts";
import { isOutsideGame, steeringOf } from "../../../lib/input/keys.ts";
import { remoteSteering } from "../../../lib/input/remote-steering.ts";
import { sound } from "../../../lib/sound/synth.ts";
import { EVENT_SOUNDS } from "../../../lib/sound/tones.ts";
import { twistSounds } from "../../../lib/sound/twist-tones.ts";
import { effectsVolume } from "../../../lib/sound/volume.ts";
import { useWindowEvent } from "../../../lib/ui/hooks.ts";
import { useSwipes } from "../../play/index.ts";
import type { GameFrames } from "./game-frames.ts";

/** Keys, swipes and gamepads all steer the page's one snake. */
export function useRoomControls(client: RoomClient, isActive: boolean): void {
  const steer = (direction: Direction): void => {
    if (isActive) client.steer(direction);
  };
  useWindowEvent("keydown", (event) => {
    const steering = isActive && !isOutsideGame(event) && steeringOf(event.code, 1);
    if (!steering) return;
    event.preventDefault();
    if (!event.repeat) steer(steering[1]);
  });
  useSwipes(steer);
  useEffect(() => {
    remoteSteering.value = isActive ? steer : null;
    return () => (remoteSteering.value = null);
  }, [client, isActive]);
}

/** Only the page's own snake is heard, since a room full of devices is loud enough. */
export function useRoomSounds(frames: GameFrames, client: RoomClient): void {
  useSignalEffect(() => {
    const heard = frames.news.value.filter(({ snake }) => snake === client.game?.seat);
    for (const { type } of heard) sound(EVENT_SOUNDS[type], effectsVolume);
    for (const tones of heard.length > 0 ? twistSounds(frames.scene.peek(), heard) : [])
      sound(tones, effectsVolume);
  });
}
