import { effect } from "@preact/signals";
import { isLetter, isOutsideGame, MUTE_KEY, steeringOf } from "../../../lib/input/keys.ts";
import { toggleMute } from "../../../lib/sound/mute.ts";
import { currentGame } from "../game/current-game.ts";

/** The code that makes sound is fetched only once a game counts down or moves. */
export function loadSoundsOnDemand(): void {
  let isFetched = false;
  effect(() => {
    if (isFetched || (currentGame.value?.session.phase.value ?? "waiting") === "waiting") return;
    isFetched = true;
    import("./game-sounds.ts").then(
      ({ playGameSounds }) => playGameSounds(),
      // The game is just as playable in silence.
      () => undefined,
    );
  });
  addEventListener("keydown", (event) => {
    const people = currentGame.peek()?.session.peopleSeats.length ?? 0;
    if (event.repeat || isOutsideGame(event) || steeringOf(event.code, people)) return;
    if (isLetter(event, MUTE_KEY)) toggleMute();
  });
}
