/** What lies over a game only after its first move. It is a file of its own to be fetched then. */
import "./panels.css";

export { EndPanel, Headline } from "./EndPanel.tsx";
export { PausePanel } from "./PausePanel.tsx";
