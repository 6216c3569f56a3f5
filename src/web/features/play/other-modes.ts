/** What a first game of Classic does without: the other modes, saved games, and a campaign's parts. */
export { modeNamed } from "../../../modes/index.ts";
export { LevelGoal } from "../../lib/game-view/GoalProgress.tsx";
export { readUnfinished } from "./game/read-unfinished.ts";
export { CampaignFields } from "./start-screen/CampaignFields.tsx";
