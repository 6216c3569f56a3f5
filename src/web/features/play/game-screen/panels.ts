/** What is needed only after a first move. It is a module of its own to be fetched then. */

// Fetched early, so that a server which goes down during the game has only the upload to wait for.
import "../../../lib/scores/upload-game.ts";
import "./panels.css";

export { resultTextOf } from "../game/result-text.ts";
export { ConfirmGiveUp } from "./ConfirmGiveUp.tsx";
export { EndPanel } from "./EndPanel.tsx";
export { PausePanel } from "./PausePanel.tsx";
export { UnfinishedList } from "./UnfinishedList.tsx";
