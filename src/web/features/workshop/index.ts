export type { RejectedSource } from "./CodePane.tsx";
export { debugGame, fixGame } from "./commands.ts";
export { FaultText } from "./FaultText.tsx";
export { resetFixedOpponents } from "./fixed-game.ts";
export { setDefaultLanguage } from "./new-bot-language.ts";
export type { RecordedRun } from "./runs.ts";
export { importBotFile, openBot, selectBot, showTab } from "./workshop-state.ts";
export { Workshop } from "./Workshop.tsx";
