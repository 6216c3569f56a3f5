export type { RejectedSource } from "./CodePane.tsx";
export { debugGame, fixGame, showTab } from "./commands.ts";
export { FaultText } from "./FaultText.tsx";
export { resetFixedOpponents } from "./fixed-game.ts";
export type { RecordedRun } from "./runs.ts";
export { importBotFile, openBot, selectBot } from "./workshop-state.ts";
export { Workshop } from "./Workshop.tsx";
