import { effect } from "@preact/signals";
import { currentGame, type Match, type MatchPlan, startMatch } from "../play/index.ts";

/**
 * The game fills the screen like any other.
 * @param onLeft Is given the last game in which anything happened, if there was one.
 */
export function playInPerson(given: MatchPlan, onLeft: (match: Match) => void): void {
  const plan = { ...given, unranked: true };
  startMatch(plan, () => plan);
  let showing: Match | undefined;
  let played: Match | undefined;
  const stop = effect(() => {
    if (showing && (showing.over || showing.recording.game.turn > 0)) played = showing;
    showing = currentGame.value?.session.match;
    if (showing) return;
    stop();
    if (played) onLeft(played);
  });
}
