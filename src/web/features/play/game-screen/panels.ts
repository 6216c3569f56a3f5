/** What is needed only after a first move. It is a module of its own to be fetched then. */

// Fetched early, in case the server goes down during the game.
import "../../../lib/scores/outbox.ts";
import "../other-modes.ts";
import "../../../lib/game-view/panels.css";

export { resultTextOf } from "../game/result-text.ts";
export { ConfirmGiveUp } from "./ConfirmGiveUp.tsx";
export { EndPanel } from "./EndPanel.tsx";
export { PausePanel } from "./PausePanel.tsx";
export { UnfinishedList } from "./UnfinishedList.tsx";
export { WhoseGame } from "./WhoseGame.tsx";
