/** What a first game of Classic does without: the other modes, saved games, and their screens' parts. */
export { modeNamed } from "../../../modes/index.ts";
export { noteReached } from "../../lib/db/level-progress.ts";
export { LevelGoal } from "../../lib/game-view/GoalProgress.tsx";
export { viewsOf } from "../../lib/game-view/snake-views.ts";
export { ViewsButton } from "../../lib/game-view/ViewsButton.tsx";
export { readUnfinished } from "./game/read-unfinished.ts";
export { CampaignFields } from "./start-screen/CampaignFields.tsx";
