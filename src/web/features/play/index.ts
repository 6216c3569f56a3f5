/** Setting up a game and playing it. All that this exports is in the first download. */
export {
  type Choices,
  choicesSchema,
  DEFAULT_NAMES,
  defaultChoices,
  defaultOpponent,
  MAX_PERSON_NAME_LENGTH,
  nameOf,
  otherOwners,
  PERSON,
  rename,
} from "./game/choices.ts";
export { currentGame, finishSettledGames, leaveGame, startMatch } from "./game/current-game.ts";
export { dailyLauncher, launch, type Launcher, launcherAt, resumeFrom } from "./game/launcher.ts";
export { playersOf } from "./game/match-plan.ts";
export { Match, type MatchPlan } from "./game/match.ts";
export { Session } from "./game/session.ts";
export { unfinishedGames, unfinishedOwners } from "./game/unfinished-games.ts";
// The screens come after the game, which keeps like with like in the bundle.
export { watchForGamepads } from "./controls/load-gamepad.ts";
export { useSwipes } from "./controls/pointer.ts";
export { GameScreen } from "./game-screen/GameScreen.tsx";
export { loadSoundsOnDemand } from "./sound/load-sounds.ts";
export { OptionsForm, withOptionLabels } from "./start-screen/OptionsForm.tsx";
export { botCandidates, SeatsForm } from "./start-screen/SeatsForm.tsx";
export { StartRoute } from "./start-screen/StartRoute.tsx";
export { StartScreen } from "./start-screen/StartScreen.tsx";
export { showsTwists } from "./start-screen/shows-twists.ts";
export { useOtherModes } from "./use-other-modes.ts";
