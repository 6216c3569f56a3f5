import { effect } from "@preact/signals";
import { currentGame, type Match, type MatchPlan, startMatch } from "../play/index.ts";

/** The game fills the screen like any other. `onLeft` is given the last that was played. */
export function playInPerson(given: MatchPlan, onLeft: (match: Match) => void): void {
  const plan = { ...given, unranked: true };
  startMatch(plan, () => plan);
  let { match } = currentGame.peek()?.session ?? {};
  const stop = effect(() => {
    const playing = currentGame.value?.session.match;
    if (!playing) {
      stop();
      if (match) onLeft(match);
    }
    match = playing;
  });
}
