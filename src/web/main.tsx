import { render } from "preact";
// First, so that each screen's own styles come after these.
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { App } from "./App.tsx";
import { watchForGamepads } from "./input/gamepad-watch.ts";
import { keepForOffline } from "./offline.ts";
import { prepareSound } from "./sound/prepare.ts";
import { sendWaitingGames } from "./storage/outbox.ts";
import { loadOwnBots } from "./storage/own-bots.ts";

render(<App />, document.body);
prepareSound();
watchForGamepads();
void loadOwnBots();
void sendWaitingGames();
void keepForOffline();
