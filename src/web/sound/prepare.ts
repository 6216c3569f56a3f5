import { isForeign, isSteeringKey } from "../input/keys.ts";
import { MUTE_KEY, toggleMute } from "./volume.ts";

/** Sound starts with the first gesture. Before that there is not even a context to make one. */
export function prepareSound(): void {
  const gestures = new AbortController();
  const begin = (): void => {
    gestures.abort();
    void import("./accompaniment.ts").then(({ accompanyGames }) => accompanyGames());
  };
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, begin, { signal: gestures.signal });
  }
  addEventListener("keydown", (event) => {
    if (event.code !== MUTE_KEY || event.repeat || isForeign(event)) return;
    if (!isSteeringKey(MUTE_KEY)) toggleMute();
  });
}
