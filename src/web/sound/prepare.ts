import { effect } from "@preact/signals";
import { isForeign, isLetter, steeringOf } from "../input/keys.ts";
import { currentGame } from "../play/current-game.ts";
import { MUTE_KEY, toggleMute } from "./volume.ts";

/** The code that makes sound is fetched only once a game counts down or moves. */
export function prepareSound(): void {
  let isFetched = false;
  effect(() => {
    if (isFetched || (currentGame.value?.session.phase.value ?? "waiting") === "waiting") return;
    isFetched = true;
    import("./accompaniment.ts").then(
      ({ accompanyGames }) => accompanyGames(),
      // The game is just as playable in silence.
      () => undefined,
    );
  });
  addEventListener("keydown", (event) => {
    const people = currentGame.peek()?.session.peopleSeats.length ?? 0;
    if (event.repeat || isForeign(event) || steeringOf(event.code, people)) return;
    if (isLetter(event, MUTE_KEY)) toggleMute();
  });
}
