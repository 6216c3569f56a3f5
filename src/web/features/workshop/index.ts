export { debugGame, fixGame } from "./commands.ts";
export { FaultText } from "./FaultText.tsx";
export { resetFixedOpponents } from "./fixed-game.ts";
export { setDefaultLanguage } from "./new-bot-language.ts";
export type { RecordedRun } from "./runs.ts";
export { importTwistFile } from "./twists/twist-state.ts";
export { TwistWorkshop } from "./twists/TwistWorkshop.tsx";
export { importBotFile, openBot, selectBot, showTab } from "./workshop-state.ts";
export { type RejectedSource, Workshop } from "./Workshop.tsx";
